import { chooseMode, openPanel, press, stepOf } from "./controls";
import { expect, expectAccessible, expectStatus, openApp, test } from "./harness";

test("axe finds nothing in any mode or panel, in either theme", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 700 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openApp(page, "./#maze=tower:8x6x2:56&step=362"); // which has both views, and bits
  await expectAccessible(page);
  await page.getByText("Legend", { exact: true }).last().click();
  const screens = [
    ["Race", "Maze", "dark"],
    ["Play", "Solver", "light"],
    ["Edit", "Help", "dark"],
    ["Watch", "View", "light"],
  ] as const;
  for (const [mode, panel, colorScheme] of screens) {
    await page.emulateMedia({ colorScheme });
    await chooseMode(page, mode);
    await page.keyboard.press("End");
    await openPanel(page, panel);
    await expectStatus(page, { light: colorScheme === "light" });
    await expectAccessible(page);
  }
  await page.getByRole("checkbox", { name: "Bit inspector" }).click();
  await page.evaluate(() => window.stage.send({ do: "flip-bit", bit: 0 }));
  await page.setViewportSize({ width: 360, height: 640 });
  await press(page, "Close the panel");
  await expectAccessible(page);
});

test("the keyboard reaches everything, a live region tells each step, and a theme is kept", async ({ page }) => {
  await openApp(page);
  const reached = new Set<string>();
  for (let tabs = 0; tabs < 60 && !reached.has("Speed"); tabs++) {
    await page.keyboard.press("Tab");
    reached.add(
      await page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? ""),
    );
  }
  expect([...reached]).toEqual(
    expect.arrayContaining(["Edit", "Help", "The maze", "Zoom in", "Play", "Step", "Speed"]),
  );

  await page.getByRole("button", { name: "Restart" }).press("Space");
  await expectStatus(page, { step: 0, playing: false }); // Space was the button's, and did not play as well
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".narrator")).toHaveText(/^(Bumped|Stepped) .*\. Step 1\.$/);
  await page.getByRole("slider", { name: "Step" }).press("ArrowRight");
  expect(await stepOf(page)).toBe(2);

  const view = page.getByRole("navigation").getByRole("button", { name: "View" });
  await view.press("Enter");
  await page.getByRole("button", { name: "Light", exact: true }).press("Enter");
  await page.keyboard.press("Escape");
  await expect(view).toBeFocused();
  await openApp(page);
  await expectStatus(page, { light: true });
});
