// How soon the picture moves on a slow link, from a host that compresses nothing, against a gzipped bare Ebiten program.
// The two take turns, so that a busy machine slows both. Run it with ./build.sh bench start.
import type { Page } from "@playwright/test";
import { firstScene } from "../stage/protocol";
import { expect, status, test } from "../test/harness";
import { canvasSize, report, secondsUntil, serveBare, visit } from "./pairs";

const rounds = 7;
const bytesPerSecond = 10e6 / 8;
const roundTripMs = 20;

async function throttle(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: roundTripMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}

/** Checks that one program came, as the host has it, and no faster than the link allows. */
async function expectThrottled(page: Page, seconds: number): Promise<void> {
  const files = await Promise.all(
    page.frames().map((frame) => frame.evaluate(() => performance.getEntriesByType("resource").map((r) => r.toJSON()))),
  );
  const programs = files.flat().filter(({ name }) => /\.(wasm|bin)/.test(name));
  expect(programs).toHaveLength(1);
  expect(programs[0].encodedBodySize).toBe(programs[0].decodedBodySize);
  expect(programs[0].encodedBodySize).toBeGreaterThan(1e6);
  expect(programs[0].encodedBodySize / bytesPerSecond).toBeLessThan(seconds);
}

/** Each waits until its picture has moved, and returns the seconds that took. */
const starts: Record<string, (page: Page) => Promise<number>> = {
  // A picture moves with its second frame. As in the bare program, that counts once the frame after it has begun.
  "index.html": async (page) => {
    await secondsUntil(page, () => window.stage?.status?.playing && window.stage.call("stats").Frames >= 2);
    const seconds = await page.evaluate(() => new Promise(requestAnimationFrame).then(() => performance.now() / 1000));
    await page.waitForFunction((step) => (window.stage.status?.step ?? 0) > step, firstScene.step);
    expect(await status(page)).toMatchObject({ maze: { name: firstScene.maze }, playing: true });
    return seconds;
  },
  // A page cannot see its figure's frames, so this waits a little longer, for the first step.
  "figure.html": async (page) => {
    const seconds = await secondsUntil(page, () => document.querySelector("lampless-maze")?.step);
    expect(await page.evaluate(() => document.querySelector("lampless-maze")?.steps)).toBeGreaterThan(1);
    return seconds;
  },
};

for (const [name, start] of Object.entries(starts)) {
  test(`starting ${name}`, async ({ browser, site }) => {
    site.pages.set(
      "figure.html",
      `<!doctype html><script defer src="lampless.js"></script>
      <lampless-maze maze="tower:8x8x3:1" autoplay style="width: 880px"></lampless-maze>`,
    );
    const time = (address: string, measure: (page: Page) => Promise<number>): Promise<number> => {
      const checked = async (page: Page): Promise<number> => {
        const seconds = await measure(page);
        await expectThrottled(page, seconds);
        return seconds;
      };
      return visit(browser, site.url + address, checked, throttle);
    };
    const pairs = [];
    while (pairs.length < 1 + rounds) {
      const ours = await time(name, async (page) => {
        const seconds = await start(page);
        serveBare(site, await canvasSize(page.frames().at(-1) ?? page));
        return seconds;
      });
      const bare = await time("gzipped.html", (page) => secondsUntil(page, () => (window.framesDrawn ?? 0) >= 2));
      pairs.push({ ours, bare });
    }
    report(`Time until the picture of ${name} moves`, "seconds", pairs.slice(1)); // the first also starts the browser's WebGL
  });
}
