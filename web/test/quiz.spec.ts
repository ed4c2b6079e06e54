import { frameOf, set, test } from "./figures";
import { expect, expectAccessible, expectStatus, openApp } from "./harness";

test("a quiz is begun beside the pseudocode, answered by keys, and outlasts a reload", async ({ page }) => {
  await openApp(page, "./#maze=grid:12x8:1&solver=astar&step=9");
  const mode = page.getByRole("button", { name: "Quiz", exact: true });
  await expect(mode).toHaveCount(0);
  await page.getByText("Pseudocode").click();
  await expect(page.locator(".pseudocode [aria-current]").first()).toContainText("least g + h");
  await page.getByRole("button", { name: "Quiz me" }).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.locator(".narrator")).toContainText("No: (2, 6) has f = 13, but (1, 3) waits with f = 11.");
  await expect(mode).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await expect(page).toHaveURL(/quiz=9w/);
  await page.reload();
  await page.waitForFunction(() => window.stage?.status?.maze);
  await expectStatus(page, { step: 9, quiz: { score: "0 of 1 right", open: true } });
});

test("a figure asks, and its picture holds still under the finger", async ({ page, notes }) => {
  await notes(
    `<lampless-maze id="figure" maze="grid:12x8:1" solver="ucs" mode="quiz" controls="code"></lampless-maze>`,
  );
  await set(page, {});
  const frame = frameOf(page);
  await expect(frame.locator(".pseudocode [aria-current]")).toHaveText("frontier ← the start");
  const before = await frame.locator(".stage").boundingBox();
  for (const score of ["1 of 1 right", "2 of 2 right"]) {
    await frame.getByRole("button", { name: "Previous answer" }).click();
    await frame.getByRole("button", { name: "Answer", exact: true }).click();
    await expect(frame.locator(".score")).toHaveText(score);
  }
  expect(await frame.locator(".stage").boundingBox()).toEqual(before);
  expect(await page.evaluate(() => figure.step)).toBe(2);
  await page.reload();
  await expect(page.frameLocator("#figure iframe").locator(".score")).toHaveText("2 of 2 right");
});
