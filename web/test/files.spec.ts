import { defaultMaze } from "../stage/protocol";
import { dropFile, openPanel, pickFile, press, saveWith, typeID } from "./controls";
import { expect, expectStatus, openApp, status, test } from "./harness";

const cornerGoal = `+---+---+---+
|         G |
+   +---+---+
|           |
+   +---+   +
| S |       |
+---+---+---+
`;

test("a broken ID or file names its cause, and the maze stays", async ({ page }) => {
  await openApp(page);
  await typeID(page, "tower:9x9:1");
  await expect(page.getByRole("alert")).toContainText("the size has 3 numbers");
  await dropFile(page, "<b>bad</b>.mine", "mine 1\n\n###\n#?#\n###\n");
  await expect(page.getByRole("alert")).toHaveText(/^<b>bad<\/b>\.mine: line 4/);
  await expectStatus(page, { maze: { name: defaultMaze }, playing: false });
  await press(page, "Dismiss");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a maze is saved in each format, with warnings, and a saved run opens again", async ({ page }) => {
  await openApp(page);
  await dropFile(page, "club.txt", cornerGoal);
  await expectStatus(page, { maze: { name: "club.txt" }, busy: null });
  const panel = await openPanel(page, "Maze");
  const saved = [];
  for (const format of (await status(page)).maze?.formats ?? []) {
    await panel.getByLabel("Format").selectOption(format);
    saved.push(await saveWith(page, "Save maze"));
    await expect(page.getByRole("alert").filter({ hasText: "goal" })).toHaveCount(format === "text" ? 0 : 1);
  }
  expect(saved.map(({ name }) => name)).toEqual(["txt", "maz", "num", "c", "bits", "hex"].map((end) => `club.${end}`));
  expect(saved[0]?.buffer.toString()).toBe(cornerGoal);
  const trace = await saveWith(page, "Save this run (.trace)");
  const { steps } = await status(page);

  await panel.getByLabel("Size, for bare bits").fill("3x3");
  await pickFile(page, saved[4] ?? "");
  await expectStatus(page, { maze: { name: "club.bits", size: [3, 3] } });
  await pickFile(page, trace);
  await expectStatus(page, { maze: { name: "club.txt" }, steps, runs: [{ about: "A recorded run." }] });
});
