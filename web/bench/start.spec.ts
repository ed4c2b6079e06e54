// How soon the picture moves on a slow link, from a host that compresses nothing, against a gzipped bare Ebiten program.
// The two take turns, so that a busy machine slows both. Run it with ./build.sh bench start.
import type { Page } from "@playwright/test";
import { firstScene } from "../stage/protocol";
import { expect, status, test } from "../test/harness";
import { canvasSize, report, serveBare, visit } from "./pairs";

declare global {
  interface Window {
    movedAt?: number;
  }
}

const rounds = 15;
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

/**
 * Sets `movedAt`, in any frame of a page, to when its picture first moves on the screen. That is as the browser begins the frame
 * after the fourth that WebGL drew in, as a screencast of either program shows: the first is blank, and the next two wait in a queue.
 */
function watchFrames(): void {
  const { drawElements } = WebGL2RenderingContext.prototype;
  const requestFrame = requestAnimationFrame.bind(window); // Lampless lends Ebiten another
  let [frames, drawing] = [0, false];
  const count = (): void => {
    drawing = false;
    if (++frames === 4) window.movedAt = performance.timeOrigin + performance.now();
  };
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    if (!drawing) requestFrame(count);
    drawing = true;
    drawElements.apply(this, args);
  };
}

async function secondsUntilItMoves(page: Page): Promise<number> {
  // Asking often would take time from the program.
  const moved = () =>
    window.movedAt ??
    document.querySelector("lampless-maze")?.shadowRoot?.querySelector("iframe")?.contentWindow?.movedAt;
  const at = await page.waitForFunction(moved, null, { polling: 250 });
  return (Number(await at.jsonValue()) - (await page.evaluate(() => performance.timeOrigin))) / 1000;
}

/** Each checks that what moves is a run. */
const starts: Record<string, (page: Page) => Promise<unknown>> = {
  "index.html": async (page) => {
    await page.waitForFunction((step) => (window.stage.status?.step ?? 0) > step, firstScene.step);
    expect(await status(page)).toMatchObject({ maze: { name: firstScene.maze }, playing: true });
  },
  "figure.html": (page) => page.waitForFunction(() => document.querySelector("lampless-maze")?.step),
};

for (const [name, expectRun] of Object.entries(starts)) {
  test(`starting ${name}`, async ({ browser, site }) => {
    site.pages.set(
      "figure.html",
      `<!doctype html><script defer src="lampless.js"></script>
      <lampless-maze maze="tower:8x8x3:1" autoplay style="width: 880px"></lampless-maze>`,
    );
    const prepare = async (page: Page): Promise<void> => {
      await throttle(page);
      await page.addInitScript(watchFrames);
    };
    const time = (address: string, afterwards?: (page: Page) => Promise<void>): Promise<number> => {
      const measure = async (page: Page): Promise<number> => {
        const seconds = await secondsUntilItMoves(page);
        await expectThrottled(page, seconds);
        await afterwards?.(page);
        return seconds;
      };
      return visit(browser, site.url + address, measure, prepare);
    };
    const pairs = [];
    while (pairs.length < 1 + rounds) {
      const ours = await time(name, async (page) => {
        await expectRun(page);
        serveBare(site, await canvasSize(page.frames().at(-1) ?? page));
      });
      pairs.push({ ours, bare: await time("gzipped.html") });
    }
    report(`Time until the picture of ${name} moves`, "seconds", pairs.slice(1)); // the first also starts the browser's WebGL
  });
}
