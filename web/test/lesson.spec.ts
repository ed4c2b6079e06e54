import { expect, expectAccessible, test } from "./harness";

test.use({ viewport: { width: 400, height: 600 } });

test("the lesson's prose drives its figures, and all of it is accessible", async ({ page }) => {
  await page.goto("lesson.html");
  const errors = await page.evaluateHandle(() => {
    const heard: unknown[] = [];
    for (const figure of document.querySelectorAll("lampless-maze")) {
      figure.addEventListener("error", ({ detail }) => heard.push(detail));
    }
    return heard;
  });
  const figure = (id: string) => page.frameLocator(`#${id} iframe`);
  const press = (name: string) => page.getByRole("button", { name }).first().click();

  await page.locator("#bits").scrollIntoViewIfNeeded();
  const bit = figure("bits").getByRole("button", { name: "Bit 0 of byte 0" });
  await bit.click();
  await expect(figure("bits").getByText("A wall north of row 0, column 0")).toBeVisible();
  await expectAccessible(page);
  await press("Stack three into a tower");
  await expect(figure("bits").getByRole("group", { name: "Storey" })).toBeVisible();

  for (const [words, id, shown] of [
    ["32 moves", "wall", "Gave up after 32 moves"],
    ["at step 4", "flood", "flooded again"],
    ["a bump, as at step 5", "grope", "Bumped"],
    ["At step 3", "cliff", "Fell 4 levels"],
    ["step 69", "lucky", "Out in 69 moves"],
    ["In the end", "race", "451"],
  ] as const) {
    await press(words);
    await expect(figure(id).locator(".foot")).toContainText(shown);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
  expect(await errors.jsonValue()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(400);
});
