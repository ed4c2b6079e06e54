// Lampless against a bare Ebiten program, with nothing hidden or dropped, in a browser that renders in software.
// The two take turns, so that a busy machine slows both. Run it with ./build.sh bench no-gpu.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import type { Command } from "../stage/protocol";
import { expect, expectStatus, status, test } from "../test/harness";
import { type Server, siteFolder } from "../test/server";

declare global {
  interface Window {
    /** Kept by bare/main.go. */
    framesDrawn?: number;
  }
}

interface Size {
  width: number;
  height: number;
}

const rounds = 7;
const linkRounds = 9;
const warmUpMs = 1500;
const countingMs = 3000;
const link = "caves:64x64x32:1";

/** Serves the bare program as bare.html, on a canvas of a size. */
function serveBare(site: Server, { width, height }: Size): void {
  for (const name of ["bare.wasm", "wasm_exec.js"])
    site.pages.set(name, readFileSync(join(siteFolder, "../bench", name)));
  site.pages.set(
    "bare.html",
    `<!doctype html>
    <body style="max-width: ${width}px; max-height: ${height}px">
    <script src="wasm_exec.js"></script>
    <script type="module">
      const go = new Go();
      const bytes = await (await fetch("bare.wasm")).arrayBuffer();
      go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance);
    </script>`,
  );
}

function canvasSize(page: Page): Promise<Size> {
  return page.locator("canvas").evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
}

/** Opens an address with nothing cached or remembered, measures something, and closes it. */
async function visit<T>(browser: Browser, address: string, measure: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage();
  await page.goto(address, { waitUntil: "commit" });
  const result = await measure(page);
  await page.close();
  return result;
}

/** Waits until something holds in the page, and returns the seconds since the page was asked for. */
async function secondsUntil(page: Page, holds: () => unknown): Promise<number> {
  const when = await page.waitForFunction(`(${holds})() && performance.now()`, null, { polling: 10 });
  return Number(await when.jsonValue()) / 1000;
}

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

function report(what: string, unit: string, pairs: { ours: number; bare: number }[]): void {
  const ratios = pairs.map(({ ours, bare }) => ours / bare).toSorted((a, b) => a - b);
  const all = pairs.map(({ ours, bare }) => `${ours.toFixed(2)} to ${bare.toFixed(2)}`).join(", ");
  console.log(`${what}: ${ratios[ratios.length >> 1]?.toFixed(2)} times the bare program's (${unit}: ${all})`);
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
