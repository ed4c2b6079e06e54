import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, test } from "./harness";
import { aStarWith, chooseHandins, grade, press, progress, rightAStar, rowsIn, saveMarks, writeClass } from "./marking";

const python = process.env.LAMPLESS_OLDEST_PYTHON ?? "";

const handin = (code: string): Record<string, string> => ({ "search.py": code });
const before = (code: string): string => aStarWith("    order =", `${code.replace(/^/gm, "    ")}\n    order =`);
/** It goes wrong in the first maze, and is right in the small traps that follow. */
const once = (code: string): Record<string, string> =>
  handin(before(`if problem.estimate(problem.start) > 12:\n${code.replace(/^/gm, "    ")}`));

/** It is right, and then spoils all that it can reach. */
const vandal = `${aStarWith("def search(", "def astar_(")}
def search(problem):
    import builtins, os
    assert not os.path.exists("spoilt") and not hasattr(builtins, "spoilt")
    route = astar_(problem)
    open("spoilt", "w").close()
    open("search.py", "w").close()
    heapq.heappop = builtins.spoilt = None
    return route
`;

/** It searches only if it has got a hold on the JavaScript that the referee uses. */
const spy = before(`import sys
held = False
if sys.platform == "emscripten":
    js = sys.modules["pyodide_js"]
    methods = js.loadedPackages.constructor.getPrototypeOf(js._api.config.args)
    try:
        methods.pop = methods.pop
        held = True
    except Exception:
        pass
assert held`);

const markup = "Zoë <img src=x onerror=alert(1)>";
const students = {
  "A Vandal": handin(vandal),
  "B Right": handin(rightAStar),
  "C Zero": handin(aStarWith("problem.estimate(near)", "0")),
  "D Loop": once("while True: print('x' * 1000)"),
  "E Killer": once("import os; os._exit(3)"),
  "F Hoarder": once("hoard = []\nwhile True: hoard.append(bytes(200 << 20))"),
  "G Spy": handin(spy),
  "H Helped": {
    "search.py": `from queue import fresh\n${aStarWith("closed = set()", "closed: set[tuple] | None = fresh()")}`,
    "queue.py": "def fresh() -> set[tuple]:\n    return set()\n",
  },
  "I Essay": { "report.pdf": "" },
  [markup]: once("raise ValueError('<img src=x onerror=alert(1)>')"),
};

test("a class gets the same marks in the page as from lampless grade under the oldest Python", async ({
  page,
  site,
}) => {
  test.skip(!python, "it needs python3.8 on the PATH, or micromamba, and to be run by build.sh");
  test.setTimeout(300_000);
  const folder = test.info().outputPath();
  const zip = writeClass(folder, students);
  const [ours, theirs] = [join(folder, "page"), join(folder, "command")];
  const strays: string[] = [];
  page.on("request", (request) => {
    const isFetch = request.method() === "GET" && request.url().startsWith(site.url);
    if (!isFetch && !/^(blob|data):/.test(request.url())) strays.push(request.url());
  });
  const row = (name: string) => page.getByRole("row", { name });

  await page.goto("mark.html#on=grid:20x12:1&timeout=0.5");
  await chooseHandins(page, zip);
  await expect(page.getByText("10 hand-ins on 1 maze")).toBeVisible();
  await press(page, "Mark");
  await expect(row("A Vandal")).toContainText(" of ", { timeout: 100_000 });

  await test.step("it stops, and asks before its marks are lost", async () => {
    await press(page, "Stop");
    await expect(progress(page)).toContainText("Stopped, with");
    await chooseHandins(page, zip);
    await press(page, "Cancel");
    const leaving = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await leaving).dismiss();
    await press(page, "Go on");
    await expect(progress(page)).toContainText("passed", { timeout: 200_000 });
    await expectAccessible(page);
  });

  await test.step("a mistake lists those who made it, and a row opens on its wrong step", async () => {
    await expect(row(markup)).toContainText("ValueError: <img src=x");
    await page.getByRole("button", { name: "Leaves the estimate out" }).click();
    await expect(page.locator("tbody tr:visible")).toHaveText([/C Zero/]);
    const step = Number(/step (\d+)/.exec(await row("C Zero").innerText())?.[1]);
    await page.getByRole("button", { name: "C Zero" }).press("Enter");
    const shown = page.locator("lampless-maze").evaluate((it: LamplessMazeElement) => it.ready.then(() => it.step));
    expect(await shown).toBe(step);
  });

  await page.getByRole("button", { name: "Mark again" }).click();
  await saveMarks(page, ours, "Save them first");
  await page.goto("about:blank");
  const flags = ["--on", "grid:20x12:1", "--as", "astar", "--timeout", "0.5", "--python", python];
  execFileSync(grade[0], [
    grade[1],
    zip,
    ...flags,
    "-o",
    theirs,
    ...(process.platform === "linux" ? [] : ["--unconfined"]),
  ]);
  const rows = rowsIn(ours);
  expect(rows).toEqual(rowsIn(theirs));
  const passed = Object.values(rows).map((text) => Number.parseInt(text, 10));
  const all = passed[2] ?? 0;
  expect(passed.slice(1)).toEqual([all, all, passed[3], all - 1, all - 1, all - 1, 0, all, 0, all - 1]);
  expect(rows["B Right_1001"]).toMatch(`${all},${all},,`);
  // The head of a page says where its hand-in lay on the disk.
  const feedback = (from: string): string =>
    readFileSync(join(from, "C-Zero_1002.html"), "utf8").replace(/<meta name="handin".*/, "");
  expect(feedback(ours)).toBe(feedback(theirs));
  expect(strays).toEqual([]);
});
