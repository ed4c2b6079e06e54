// What the tests of the tag share.
import type { Frame, Page } from "@playwright/test";
import { test as base } from "./harness";
import { type Server, serve } from "./server";

/** `notes` opens a page on a host of its own. Chromium keeps localhost apart from 127.0.0.1, as it does two real sites. */
export const test = base.extend<{ host: Server; notes: (body: string) => Promise<void> }>({
  viewport: { width: 420, height: 400 },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    await host.close();
  },
  notes: ({ page, site, host }, use) =>
    use(async (body) => {
      host.pages.set("index.html", `<!doctype html><script defer src="${site.url}lampless.js"></script>${body}`);
      await page.goto(host.url.replace("127.0.0.1", "localhost"));
    }),
});

declare global {
  /** In a test's page: the tag with that id, and what `listen` has heard of it. */
  const figure: LamplessMazeElement;
  const heard: { type: string; detail: Record<string, unknown> }[];
}

export const tinyMaze = "+---+---+---+\n|         G |\n+   +---+   +\n| S |       |\n+---+---+---+\n";
export const listen = `<script>heard = []; for (const type of ["step", "finish", "error"]) figure.addEventListener(type, (e) => heard.push({ type, detail: e.detail }))</script>`;

export const frameOf = (page: Page): Frame => page.frames()[1] as Frame;
export const shown = (page: Page) => frameOf(page).evaluate(() => window.stage.call("status"));
export const step = (page: Page) => page.evaluate(() => figure.step);
export const set = (page: Page, attributes: Record<string, string>) =>
  page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) figure.setAttribute(name, value);
    return figure.ready;
  }, attributes);
