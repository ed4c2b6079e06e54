// Lampless against a bare Ebiten program, with nothing hidden or dropped, in a browser that renders in software.
// The two take turns, so that a busy machine slows both. Run it with ./build.sh bench no-gpu.
import type { Page } from "@playwright/test";
import type { Command } from "../stage/protocol";
import { expect, expectStatus, status, test } from "../test/harness";
import { canvasSize, report, secondsUntil, serveBare, visit } from "./pairs";

const rounds = 7;
const linkRounds = 9;
const warmUpMs = 1500;
const countingMs = 3000;
const link = "caves:64x64x32:1";

const isShown = (): unknown => window.framesDrawn;
const isSolved = (): unknown => window.stage?.status?.maze && !window.stage.status.busy;

function framesPerSecond(page: Page): Promise<number> {
  return page.evaluate(
    async ({ warmUpMs, countingMs }) => {
      const after = async (ms: number): Promise<{ at: number; frames: number }> => {
        await new Promise((passed) => setTimeout(passed, ms));
        await new Promise(requestAnimationFrame);
        return { at: performance.now(), frames: window.framesDrawn ?? window.stage.call("stats").Frames };
      };
      const first = await after(warmUpMs);
      const last = await after(countingMs);
      return (1000 * (last.frames - first.frames)) / (last.at - first.at);
    },
    { warmUpMs, countingMs },
  );
}

const scenes: Record<string, Command[]> = {
  "the first scene": [],
  [link]: [
    { do: "open", id: link },
    { do: "seek", step: 300 },
  ],
};

for (const [name, commands] of Object.entries(scenes)) {
  test(`frames of ${name}`, async ({ browser, site }) => {
    const pairs = [];
    while (pairs.length < rounds) {
      const { ours, size } = await visit(browser, site.url, async (page) => {
        await secondsUntil(page, isSolved);
        for (const command of [...commands, { do: "play", on: true } as const]) {
          await page.evaluate((command) => window.stage.send(command), command);
        }
        await page.waitForFunction(() => window.stage.status?.playing && !window.stage.status.busy);
        const ours = await framesPerSecond(page);
        expect(await status(page)).toMatchObject({ playing: true, ended: false });
        return { ours, size: await canvasSize(page) };
      });
      serveBare(site, size);
      const bare = await visit(browser, `${site.url}bare.html`, async (page) => {
        await secondsUntil(page, isShown);
        expect(await canvasSize(page)).toEqual(size);
        return framesPerSecond(page);
      });
      pairs.push({ ours, bare });
    }
    report(`Frames of ${name}`, "frames a second", pairs);
  });
}

test("solving a link", async ({ browser, site }) => {
  const pairs = [];
  while (pairs.length < 1 + linkRounds) {
    const ours = await visit(browser, `${site.url}#maze=${link}`, async (page) => {
      const seconds = await secondsUntil(page, isSolved);
      await page.evaluate(() => window.stage.send({ do: "end" }));
      await expectStatus(page, { maze: { name: link }, runs: [{ result: { outcome: "solved" } }] });
      serveBare(site, await canvasSize(page));
      return seconds;
    });
    pairs.push({ ours, bare: await visit(browser, `${site.url}bare.html`, (page) => secondsUntil(page, isShown)) });
  }
  report(`Time to solve ${link}, against the time to show a canvas`, "seconds", pairs.slice(1)); // the first also starts the browser's WebGL
});
