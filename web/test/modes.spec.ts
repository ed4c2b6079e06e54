import { chooseMode, clickOn, dropFile, expectStill, openPanel, press, saveWith, typeID } from "./controls";
import { expect, expectStatus, openApp, status, test } from "./harness";

test("four solvers race, and the race outlasts a look at one of them", async ({ page }) => {
  await openApp(page);
  await typeID(page, "mouse:8x8:1");
  await expectStatus(page, { maze: { kind: "walls" } });
  await chooseMode(page, "Race");
  for (const name of ["dfs", "astar", "bfs"]) await press(page, name);
  await expect(page.getByText("a race has room for 4")).toBeVisible();
  await press(page, "Go to the end");
  const rows = page.getByRole("table", { name: "Scoreboard" }).locator("tbody tr");
  await expect(rows).toHaveText([/^prover/, /^flood/, /^dfs/, /^astar.*1st$/]);
  const { runs } = await status(page);
  await expect(rows.locator("td:nth-of-type(1)")).toHaveText(runs?.map(({ result }) => `${result?.arrival}`) ?? []);
  await expect(page.locator(".chart polyline")).toHaveCount(4);
  await chooseMode(page, "Watch");
  await expectStatus(page, { runs: [{ solver: "prover" }] });
  await chooseMode(page, "Race");
  await page.keyboard.press("b");
  await expectStatus(page, { layers: { bits: true } });
  await expect(rows).toHaveCount(4);
  await expect(rows.last()).toBeVisible();
});

// From S: one cell east, up a step to the east, and east again to the boundary.
const stair = `mine 1

#####
#####
#####

#####
###..
#####

#####
#S.##
#####

#####
#####
#####
`;

test("a person bumps, aims up and escapes, and stands beside the solvers", async ({ page }) => {
  await openApp(page);
  await dropFile(page, "stair.mine", stair);
  await expectStatus(page, { maze: { name: "stair.mine" } });
  await chooseMode(page, "Play");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".narrator")).toHaveText("Bumped east. Step 2.");
  await press(page, "Aim up");
  await press(page, "Walk down and right");
  await expectStatus(page, { runs: [{ happened: "climbed east" }] });
  await press(page, "Level");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".verdict:visible")).toHaveText("Out in 4 moves. With a map it takes 3.");
  const results = page.getByRole("table", { name: "Results" });
  for (const name of ["shortest 3 0", "you 4 1 Out", "nearest"]) {
    await expect(results.getByRole("row", { name })).toBeVisible();
  }
  await press(page, "Try again");
  await press(page, "Give up");
  await expect(results.getByRole("row", { name: "you 0 0 Gave up" })).toBeVisible();
});

test("a click on a wall changes the outcome, and the edit is not lost without a warning", async ({ page }) => {
  await openApp(page);
  await dropFile(page, "pair.txt", "+---+---+\n| S   G |\n+---+---+\n");
  await expectStatus(page, { maze: { name: "pair.txt" } });
  await chooseMode(page, "Edit");
  const verdict = page.locator(".verdict:visible");
  await expect(verdict).toHaveText("The shortest route is 1 move.");
  await expectStill(page);
  await clickOn(page, ({ place }) => /west side of \(1, 0\)|east side of \(0, 0\)/.test(place));
  await expect(verdict).toHaveText("There is no way out.");
  await expectStatus(page, { runs: [{ result: { outcome: "no-way-out" } }] });
  await page.keyboard.press("Control+z");
  await expectStatus(page, { runs: [{ result: { outcome: "solved" } }] });
  await press(page, "Redo");

  await page.keyboard.press("n");
  await page.getByRole("alertdialog").getByRole("button", { name: "Keep editing" }).click();
  await expectStatus(page, { question: "", edits: { unsaved: true } });
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asking;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();

  expect((await saveWith(page, "Save")).buffer.toString()).toContain("| S | G |");
  await page.keyboard.press("n");
  await expectStatus(page, { question: "", maze: { isID: true } });
});

test("a pointer finds a bit in the picture, and in the inspector flips its wall", async ({ page }) => {
  await openApp(page, "./#maze=mouse:16x16:1&solver=flood&step=0&layers=memory");
  await expect.poll(async () => (await status(page)).memory).toContain("of (0, 0)");
  const box = await page.locator(".stage").boundingBox();
  const x = (box?.x ?? 0) + 0.85 * (box?.width ?? 0);
  let y = box?.y ?? 0;
  const onBit = /^Unknown: east of .* bit i%8 = [1-7]/;
  while (y < 600 && !onBit.test((await status(page)).memory ?? "")) {
    y += 15;
    await page.mouse.move(x, y);
  }
  expect((await status(page)).memory).toMatch(onBit);
  await page.keyboard.press("b");
  await expectStatus(page, { layers: { bits: true } });
  const before = (await status(page)).memory;
  await page.mouse.click(x, y);
  await expectStatus(page, { edits: { unsaved: true } });
  expect((await status(page)).memory).not.toBe(before);
  await press(page, "Undo the last edit");
  await expectStatus(page, { edits: { unsaved: false } });
});

test("keys work the picture while a panel or a clicked button has the focus", async ({ page }) => {
  await openApp(page);
  await openPanel(page, "Maze");
  await page.keyboard.press("End");
  await expectStatus(page, { ended: true });
  await press(page, "Micromouse");
  await expectStatus(page, { maze: { kind: "walls" }, playing: true, busy: null });
  const { starts } = await status(page);
  await page.keyboard.press("Space");
  await expectStatus(page, { playing: false, starts });

  await chooseMode(page, "Play");
  await openPanel(page, "View");
  await page.keyboard.press("ArrowUp");
  await expectStatus(page, { steps: 1 });
  await page.keyboard.press("n");
  await page.getByRole("alertdialog").getByRole("button", { name: "Keep walking" }).click();

  await chooseMode(page, "Edit");
  await page.keyboard.press("b");
  await press(page, "Start");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("alertdialog").getByRole("button", { name: "End the walk" }).click();
  await expectStatus(page, { edits: { tool: "start", unsaved: true } });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the maze has a name, a card leaves the picture clear, and a finished walk can be stepped through", async ({
    page,
  }) => {
    await openApp(page, "./#maze=mouse:5x5:1&step=3");
    await expect(page.locator(".maze-name:visible")).toHaveText("mouse:5x5:1");
    await clickOn(page, ({ since }) => since > 0);
    const card = await page.getByRole("group", { name: "Inspected cell" }).boundingBox();
    const picture = await page.getByRole("application").boundingBox();
    expect(card?.y).toBeGreaterThanOrEqual((picture?.y ?? 0) + (picture?.height ?? Infinity));

    await chooseMode(page, "Play");
    for (const name of ["Walk up", "Give up"]) await press(page, name);
    await page.waitForFunction(
      () =>
        window.stage.status?.justEnded &&
        document.querySelector<HTMLElement>(".during-play [aria-disabled=true]")?.click() === undefined,
    );
    await press(page, "Step back");
    await expectStatus(page, { step: 0, steps: 1 });
    await expect(page.getByRole("button", { name: "Step forward" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Walk up", exact: true })).toBeHidden();
  });
});
