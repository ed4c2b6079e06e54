// What the tests of "Your solver" do with its panel.
import type { Page } from "@playwright/test";
import { expect, expectStatus } from "./harness";

export const editor = (page: Page) => page.getByRole("textbox", { name: /^Your solver's/ });
export const button = (page: Page, name: string) => page.locator(".solver").getByRole("button", { name, exact: true });
export const told = (page: Page) => page.locator(".solver").getByRole("status");
export const log = (page: Page) => page.getByRole("log", { name: "Console" });
export const litLine = (page: Page) => page.locator(".solver-lit");
export const pause = (page: Page) => page.evaluate(() => window.stage.send({ do: "play", on: false }));

export async function openPanel(page: Page) {
  await page.getByRole("button", { name: "Your solver" }).click();
  await expect(editor(page)).toBeVisible();
}

/** Chooses a language or a task. */
export const choose = (page: Page, name: string) => page.locator(".solver-choices").getByText(name).click();

export async function type(page: Page, code: string) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Runs code, and waits for what the panel says of it. */
export async function run(page: Page, code: string, expected: string | RegExp) {
  await type(page, code);
  await button(page, "Run").click();
  await expect(told(page)).toContainText(expected);
  await pause(page);
}

export async function openMaze(page: Page, id: string) {
  await page.evaluate((text) => window.stage.send({ do: "open", id: text }), id);
  await expectStatus(page, { maze: { name: id }, busy: null });
}
