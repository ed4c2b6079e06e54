import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectAccessible, expectStatus, test } from "./harness";
import { chooseHandins, press, progress, saveMarks, writeClass } from "./marking";

const walks = readFileSync(join(import.meta.dirname, "../solver/starters/mine.py"), "utf8");
const markup = "Zoë <img src=x onerror=alert(1)>";

test("Mark a class saves a league table, whose rows race the built-in solver with no server", async ({ page }) => {
  test.setTimeout(180_000);
  const folder = test.info().outputPath();
  const zip = writeClass(folder, { [markup]: { "solve.py": walks }, Essay: { "report.pdf": "" } });
  await page.goto("mark.html#as=nearest&on=tower:4x4x2:7001-7002&names=names");
  await chooseHandins(page, zip);
  await expect(page.getByText("2 hand-ins on 2 mazes")).toBeVisible();
  await press(page, "Mark");
  await expect(progress(page)).toContainText("passed", { timeout: 100_000 });
  await saveMarks(page, folder);

  await page.goto(pathToFileURL(join(folder, "league-nearest.html")).href);
  const standings = page.getByRole("region", { name: "Standings" });
  await expect(standings.locator("tbody tr")).toHaveCount(3);
  await standings.getByRole("button", { name: markup }).click();
  await page.getByLabel("Maze", { exact: true }).selectOption({ index: 1 });
  const race = { maze: { name: "Maze 2" }, runs: [{ solver: `${markup}_1000` }, { solver: "nearest" }] };
  await expectStatus(page, race);
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 844 });
  await press(page, "‹ Table");
  await standings.getByRole("button", { name: "Essay" }).click();
  await expect(page.getByText("There is no run to show.")).toBeVisible();
});
