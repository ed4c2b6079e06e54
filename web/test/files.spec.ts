import { firstScene } from "../stage/protocol";
import { dropFile, dropFiles, openPanel, pickFile, press, saveWith, typeID } from "./controls";
import { expect, expectStatus, openApp, status, test } from "./harness";

const cornerGoal = `+---+---+---+
|         G |
+   +---+---+
|           |
+   +---+   +
| S |       |
+---+---+---+
`;

test("a broken ID or file names its cause, a guess is shown, and the maze stays", async ({ page }) => {
  await openApp(page);
  await typeID(page, "tower:9x9:1");
  await expect(page.getByRole("alert")).toContainText("the size has 3 numbers");
  await dropFile(page, "<b>bad</b>.mine", "mine 1\n\n###\n#?#\n###\n");
  await expect(page.getByRole("alert")).toHaveText(/^<b>bad<\/b>\.mine: line 4/);
  await expectStatus(page, { maze: { name: firstScene.maze }, playing: false });
  await press(page, "Dismiss");
  await expect(page.getByRole("alert")).toHaveCount(0);

  // A file that needs a guess is corrected by taps, on a phone.
  await page.setViewportSize({ width: 360, height: 640 });
  await pickFile(page, { name: "matrix.txt", buffer: Buffer.from("1 1 1 0\n0 0 1 0\n1 1 1 1\n") });
  const preview = page.getByRole("dialog", { name: "How the file is read" });
  await preview.getByRole("button", { name: "0" }).click();
  await expect(preview.getByRole("status")).toContainText("5 moves");
  await preview.getByRole("button", { name: "the goal" }).click();
  await preview.locator("svg > text").nth(8).click();
  await expectStatus(page, { maze: { name: firstScene.maze } });
  await expect(page.locator(".drawer")).toBeVisible();
  await preview.getByRole("button", { name: "Open" }).click();
  await expect.poll(() => page.evaluate(() => window.stage.call("state").file)).toBe("grid 1\nS..#\n##.#\nG...\n");
  await expect(page.locator(".drawer")).toBeHidden();
});

test("a maze is saved in each format, with warnings, and a saved run opens again", async ({ page }) => {
  await openApp(page);
  await dropFile(page, "club.txt", cornerGoal);
  await expectStatus(page, { maze: { name: "club.txt" }, busy: null });
  const panel = await openPanel(page, "Maze");
  const saved = [];
  for (const format of (await status(page)).maze?.formats ?? []) {
    await panel.getByLabel("Format").selectOption(format);
    const keepsGoal = format === "text" || format === "cells";
    await expect(panel.getByText("reopen with the goal in the centre")).toHaveCount(keepsGoal ? 0 : 1);
    saved.push(await saveWith(page, "Save maze"));
  }
  await panel.getByLabel("Format").selectOption("text");
  await saveWith(page, "Save maze");
  await expect(page.getByText("Saved club.txt.")).toBeVisible();
  await expect(page.getByText("cannot hold")).toHaveCount(0);
  const endings = ["txt", "maz", "num", "c", "bits", "hex", "cells"];
  expect(saved.map(({ name }) => name)).toEqual(endings.map((end) => `club.${end}`));
  expect(saved[0]?.buffer.toString()).toBe(cornerGoal);
  const trace = await saveWith(page, "Save this run (.trace)");
  const { steps } = await status(page);

  await panel.getByLabel("Size, for bare bits").fill("3x3");
  await pickFile(page, saved[4] ?? "");
  await expectStatus(page, { maze: { name: "club.bits", size: [3, 3] } });
  await dropFile(page, "dropped.hex", saved[5]?.buffer.toString() ?? "");
  await expectStatus(page, { maze: { name: "dropped.hex", size: [3, 3] } });
  await pickFile(page, trace);
  await expectStatus(page, { maze: { name: "club.txt" }, steps, runs: [{ about: "A recorded run." }] });

  // Two that are dropped together race, here by the clock and for another robot.
  await page.evaluate(() => {
    window.stage.send({ do: "solve", solvers: ["racer"] });
  });
  await expectStatus(page, { busy: null, runs: [{ solver: "racer" }] });
  await openPanel(page, "Maze");
  const damaged = { name: "bad.trace", buffer: trace.buffer.subarray(0, 40) };
  await dropFiles(page, [damaged, trace, { ...(await saveWith(page, "Save this run (.trace)")), name: "new.trace" }]);
  await expect(page.getByRole("alert")).toContainText("bad.trace: the trace file is damaged");
  await expectStatus(page, { runs: [{ solver: "prover (recorded)" }, { solver: "new" }] });
  const solvers = await openPanel(page, "Solver");
  const [side, corner] = [solvers.getByLabel("A cell's side"), solvers.getByLabel("Corner speed")];
  await side.fill("0.09");
  await corner.fill("0.5");
  await expect(side).toHaveAttribute("aria-invalid", "true");
  await expect(solvers.getByRole("alert")).toContainText("Not set: this robot cannot reach its corner speed");
  // The new robot is shown at the next frame, by when another field is being typed in.
  await side.evaluate((input: HTMLInputElement) => {
    input.focus();
    input.select();
    document.execCommand("insertText", false, "0.18");
  });
  await page.waitForFunction(() => window.stage.status?.clock?.robot === "corner=0.5,cell=0.09");
  await expect(side).toHaveValue("0.18");
  await expect(side).toHaveAttribute("aria-invalid", "false");
  await solvers.getByRole("checkbox", { name: "By the clock" }).check();
  await expectStatus(page, { clock: { shown: true, robot: "corner=0.5" }, ended: true });
  expect((await status(page)).scores?.map((row) => row[2])).toEqual(["Result", "2nd", "1st"]);

  await page.evaluate(() => window.stage.send({ do: "new-maze" }));
  await solvers.getByRole("button", { name: "Back to new, in club.txt" }).click();
  await expectStatus(page, { maze: { name: "club.txt" }, runs: [{}, { solver: "new" }] });
});

test("a PNG opens as a grid, and a file opens in the format that is chosen", async ({ page }) => {
  const cases = "../bitmap/format/testdata/grids/";
  await openApp(page);
  const panel = await openPanel(page, "Maze");
  await pickFile(page, `${cases}pixels.png`);
  await expectStatus(page, { maze: { name: "pixels.png", size: [5, 5] } });
  await openPanel(page, "Maze");
  await panel.getByLabel("Read it as").selectOption("grid");
  await pickFile(page, `${cases}grid01.txt`);
  await page.getByRole("dialog", { name: "How the file is read" }).getByRole("button", { name: "Open" }).click();
  await expectStatus(page, { maze: { name: "grid01.txt", size: [12, 10] } });
});

test("a reload keeps unsaved edits with their Undo, and a recorded run", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await openApp(page, "./#maze=mouse:5x5:1&solver=flood");
  await page.evaluate(() => {
    window.stage.send({ do: "flip-bit", bit: 8 });
  });
  await expectStatus(page, { busy: null, edits: { unsaved: true } });
  await page.evaluate(() => window.stage.send({ do: "open-file" }, window.stage.call("saveRun", 0, {})[1]));
  const kept = { runs: [{ solver: "flood (recorded)" }], edits: { unsaved: true, canUndo: true } };
  await expectStatus(page, kept);
  await page.addInitScript(() => history.replaceState(null, "")); // as Chromium sometimes does

  // Safari throws if the address is replaced over 100 times in 30 seconds.
  const { calls, ms } = await page.evaluate(async () => {
    const [began, replace] = [performance.now(), history.replaceState.bind(history)];
    let calls = 0;
    history.replaceState = (...args) => {
      calls++;
      replace(...args);
    };
    for (let i = 0; i < 20; i++) {
      window.stage.send(i % 2 ? { do: "undo" } : { do: "flip-bit", bit: 9 });
      await new Promise(requestAnimationFrame);
    }
    return { calls, ms: performance.now() - began };
  });
  expect(calls).toBeLessThanOrEqual(1 + ms / 300);
  await page.evaluate(() => window.stage.send({ do: "solve", solvers: ["flood (recorded)"] }));
  await expectStatus(page, kept);
  await page.evaluate(() => {
    addEventListener("error", (event) => event.preventDefault());
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.reload();
  await page.waitForFunction(() => window.stage?.running);
  await expectStatus(page, kept);
  await press(page, "New maze");
  await expect(page.getByRole("alertdialog")).toContainText("not saved");
});
