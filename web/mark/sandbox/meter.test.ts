import { expect, test } from "@playwright/test";
import { Meter } from "./meter";

/** What the meter makes of a second's work on an ordinary laptop, done so many times more slowly, with a pause after every 4 ms. */
function metered({ slowness = 1, pauseMs = 0 }): number {
  let now = 0;
  const meter = new Meter(
    () => now,
    () => 300_000 / slowness,
  );
  for (let tick = 1; tick <= 100_000; tick++) {
    now += 0.01 * slowness + (tick % 400 === 0 ? pauseMs : 0);
    meter.tick();
  }
  return meter.seconds;
}

test("a slow processor is charged no more than a quick one", () => {
  expect(metered({})).toBeCloseTo(0.5, 1);
  expect(metered({ slowness: 20 })).toBeCloseTo(0.5, 1);
});

test("a busy or sleeping machine is never charged more than the work took", () => {
  for (const pauseMs of [1, 40, 3_600_000]) expect(metered({ pauseMs })).toBeLessThan(1);
});
