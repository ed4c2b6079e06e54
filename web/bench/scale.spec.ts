// A benchmark: it prints figures, and fails only if it did not measure what it says. Run it with ./build.sh bench.
import type { Page } from "@playwright/test";
import type { Command } from "../stage/protocol";
import { expect, status, test } from "../test/harness";
import { installProbe } from "./probe";

const caves = "caves:128x128x64:1";
const pause: Command = { do: "play", on: false };

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installProbe);
  // An isolated page has a clock of 5 µs, not 100.
  await page.route("**/", async (route) => {
    const response = await route.fetch();
    const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
  await page.goto("./");
  await expect.poll(() => page.evaluate(() => window.stage.running)).toBe(true);
  await settle(page, pause);
});

function settle(page: Page, ...commands: Command[]): Promise<number[]> {
  return page.evaluate((commands) => window.probe.settle(...commands), commands);
}

/** Plays for so many frames, and returns the milliseconds of those that drew. */
async function play(page: Page, speed: number, frames: number): Promise<number[]> {
  const times = await page.evaluate(
    async ({ speed, frames }) => {
      window.stage.send({ do: "speed", rate: speed });
      window.stage.send({ do: "play", on: true });
      const all = [];
      while (all.length < frames) all.push(await window.probe.frame());
      window.stage.send({ do: "play", on: false });
      return all.filter(({ drew }) => drew).map(({ ms }) => ms);
    },
    { speed, frames },
  );
  expect(times.length).toBeGreaterThan(frames / 4);
  return times;
}

function report(what: string, times: number[], more = ""): void {
  const sorted = times.toSorted((a, b) => a - b);
  const rank = (share: number): string => (sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(2).padStart(6);
  const mean = (times.reduce((a, b) => a + b) / times.length).toFixed(2).padStart(6);
  console.log(
    `${what.padEnd(52)} ms: mean ${mean}  p50 ${rank(0.5)}  p95 ${rank(0.95)}  max ${rank(1)}  n ${times.length}${more}`,
  );
}

/** Plays, and reports the frames. "Whole page" is the thread's CPU time a frame, with WebGL, HTML and the probe. */
async function reportPlay(page: Page, what: string, speed: number, frames: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = await play(page, speed, frames);
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  report(`${what}, ${speed} moves/s`, times, `  whole page ${((1000 * seconds) / frames).toFixed(2)}`);
}

async function megabytes(page: Page): Promise<string> {
  return ((await page.evaluate(() => window.stage.memoryBytes)) / 1e6).toFixed(1);
}

/** Plays from a step with each camera, at the default speed and at a high one. The close view's highest is 16. */
async function playFrom(page: Page, what: string, step: number): Promise<void> {
  for (const speed of [8, 16]) {
    await settle(page, { do: "seek", step }, { do: "close", on: true });
    expect((await status(page)).camera.close).toBe(true);
    await reportPlay(page, `${what}, close up`, speed, 300);
  }
  for (const [camera, follow] of [["fitted", false] as const, ["following", true] as const]) {
    for (const speed of [8, 256]) {
      const near: Command[] = follow ? [{ do: "zoom", factor: 5 }] : [];
      await settle(page, { do: "seek", step }, { do: "fit" }, ...near, { do: "follow", on: follow });
      await reportPlay(page, `${what}, ${camera}`, speed, 300);
    }
  }
}

async function seekAbout(page: Page, steps: number): Promise<void> {
  await settle(page, { do: "reduced-motion", on: true }); // a gliding camera is not part of a seek
  const places = Array.from({ length: 19 }, (_, i) => Math.floor(((i * 0.618) % 1) * steps));
  for (const [camera, command] of [
    ["following", { do: "follow", on: true }] as const,
    ["fitted", { do: "fit" }] as const,
  ]) {
    await settle(page, command);
    const seeks = [];
    for (const step of [steps, ...places]) seeks.push(await settle(page, { do: "seek", step }));
    const sum = (times: number[]): number => times.reduce((a, b) => a + b);
    report(
      `seek in ${steps} moves, ${camera}, to first frame`,
      seeks.map((times) => sum(times.slice(0, 2))),
    );
    report(`seek in ${steps} moves, ${camera}, to whole picture`, seeks.map(sum));
  }
}

/** Walls up a mine file's boundary, so that a solver must explore all of it. */
function sealed(mine: string): string {
  const [header, ...layers] = mine.trimEnd().split("\n\n");
  const walled = layers.map((layer, z) => {
    const rows = layer.split("\n");
    const outer = (y: number): boolean => z === 0 || z === layers.length - 1 || y === 0 || y === rows.length - 1;
    return rows.map((row, y) => (outer(y) ? "#".repeat(row.length) : `#${row.slice(1, -1)}#`)).join("\n");
  });
  return [header, ...walled].join("\n\n");
}

async function openSealed(page: Page, solver: string): Promise<number> {
  await settle(page, { do: "open", id: caves });
  const mine = await page.evaluate(() => new TextDecoder().decode(window.stage.call("save", "mine")[1]));
  await settle(page, { do: "restore", state: { maze: "sealed", file: sealed(mine), solvers: [solver], step: 0 } });
  const { maze, steps } = await status(page);
  expect(maze?.name).toBe("sealed");
  return steps;
}

test("the default scene", async ({ page }) => {
  await settle(page, { do: "restart" });
  await reportPlay(page, "first scene, close up", 8, 900);
});

test("large caves", async ({ page }) => {
  report(`${caves}, generating and solving`, await settle(page, { do: "open", id: caves }));
  await playFrom(page, "early", 200);
  const steps = await openSealed(page, "nearest");
  console.log(`With its exits walled up, nearest explores it in ${steps} moves`);
  await playFrom(page, "all but revealed", steps - 5000);
  await seekAbout(page, steps);
  console.log(`WASM memory: ${await megabytes(page)} MB`);
});

test("a million moves, which at random reveal little", async ({ page }) => {
  const steps = await openSealed(page, "random");
  expect(steps).toBeGreaterThanOrEqual(1_000_000);
  await seekAbout(page, steps);
  console.log(`WASM memory: ${await megabytes(page)} MB`);
});

test("looped runs", async ({ page }) => {
  // 120 runs of the first scene are over an hour's worth at its own speed. Each is solved afresh.
  const sizes = [];
  for (let run = 1; run <= 120; run++) {
    await settle(page, { do: "rerun" });
    await settle(page, { do: "speed", rate: 1024 }, { do: "play", on: true });
    expect((await status(page)).ended).toBe(true);
    if (run % 20 === 0) sizes.push(await megabytes(page));
  }
  console.log(`WASM memory after each 20 runs: ${sizes.join(", ")} MB`);
});
