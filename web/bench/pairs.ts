// What the benchmarks share that have Lampless and a bare Ebiten program take turns.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Frame, Page } from "@playwright/test";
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

/** Serves the bare program on a canvas of a size: as bare.html, and gzipped, to be compiled as it comes, as gzipped.html. */
export function serveBare(site: Server, { width, height }: Size): void {
  for (const name of ["bare.wasm", "bare.wasm.gz", "wasm_exec.js"])
    site.pages.set(name, readFileSync(join(siteFolder, "../bench", name)));
  const page = (instantiate: string): string => `<!doctype html>
    <body style="max-width: ${width}px; max-height: ${height}px">
    <script src="wasm_exec.js"></script>
    <script type="module">
      const go = new Go();
      go.run((await WebAssembly.${instantiate}).instance);
    </script>`;
  const unpacked = `(await fetch("bare.wasm.gz")).body.pipeThrough(new DecompressionStream("gzip"))`;
  const response = `new Response(${unpacked}, { headers: { "Content-Type": "application/wasm" } })`;
  site.pages.set("bare.html", page(`instantiate(await (await fetch("bare.wasm")).arrayBuffer(), go.importObject)`));
  site.pages.set("gzipped.html", page(`instantiateStreaming(${response}, go.importObject)`));
}

export function canvasSize(page: Page | Frame): Promise<Size> {
  return page.locator("canvas").evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
}

/** Opens an address with nothing cached or remembered, measures something, and closes it. */
export async function visit<T>(
  browser: Browser,
  address: string,
  measure: (page: Page) => Promise<T>,
  prepare?: (page: Page) => Promise<void>,
): Promise<T> {
  const page = await browser.newPage();
  await prepare?.(page);
  await page.goto(address, { waitUntil: "commit" });
  const result = await measure(page);
  await page.close();
  return result;
}

/** Waits until something holds in the page, and returns the seconds since the page was asked for. */
export async function secondsUntil(page: Page, holds: () => unknown): Promise<number> {
  const when = await page.waitForFunction(`(${holds})() && performance.now()`, null, { polling: 10 });
  return Number(await when.jsonValue()) / 1000;
}

export function report(what: string, unit: string, pairs: { ours: number; bare: number }[]): void {
  const ratios = pairs.map(({ ours, bare }) => ours / bare).toSorted((a, b) => a - b);
  const all = pairs.map(({ ours, bare }) => `${ours.toFixed(2)} to ${bare.toFixed(2)}`).join(", ");
  console.log(`${what}: ${ratios[ratios.length >> 1]?.toFixed(2)} times the bare program's (${unit}: ${all})`);
}
