import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, type Dialog, expect, type Page } from "@playwright/test";
import type { Status } from "../stage/protocol";
import { type Server, serve, siteFolder } from "./server";

export { expect };

/** `site` serves dist/web, and `page.goto("./")` leads there. An uncaught error in the page fails the test. */
export const test = base.extend<{ site: Server; uncaught: Error[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve(siteFolder);
    await use(site);
    await site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  uncaught: [
    async ({ page }, use) => {
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the app, waits for its maze, and pauses it, since software rendering is dear. */
export async function openApp(page: Page, address = "./"): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => window.stage?.status?.maze && !window.stage.status.busy);
  await page.evaluate(() => window.stage.send({ do: "play", on: false }));
}

export function status(page: Page): Promise<Status> {
  return page.evaluate(() => window.stage.call("status"));
}

/** Waits until the app's status has these values. */
export function expectStatus(page: Page, part: Record<string, unknown>): Promise<void> {
  return expect.poll(() => status(page), { intervals: [50, 100, 200] }).toMatchObject(part);
}

/** Reloads the page whatever the browser says, and reports whether it asked first. It asks only after a real press. */
export async function reloadIsQuestioned(page: Page): Promise<boolean> {
  let asked = false;
  const accept = (dialog: Dialog): Promise<void> => {
    asked = dialog.type() === "beforeunload";
    return dialog.accept();
  };
  page.on("dialog", accept);
  await page.reload();
  page.off("dialog", accept);
  return asked;
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  expect(violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html}: ${node.failureSummary}`))).toEqual([]);
}

/** The path of a file of the corpus. Without one the test is skipped. */
export function corpusFile(name: string): string {
  const root = process.env.LAMPLESS_CORPUS ?? "";
  test.skip(!root, "LAMPLESS_CORPUS is not set");
  return join(root, name);
}
