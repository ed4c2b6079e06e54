// Python takes seconds to start, so one page goes through all of it.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { dropFile } from "./controls";
import { expect, expectAccessible, expectStatus, openApp, test } from "./harness";
import { siteFolder } from "./server";
import { button, choose, editor, litLine, log, openMaze, pause, run, told, type } from "./your-solver";

test.use({ viewport: { width: 400, height: 720 } });

const read = (path: string) => readFileSync(join(import.meta.dirname, path), "utf8");
const astar = read("astar.py");

async function seek(page: Page, n: number) {
  await page.evaluate((n) => window.stage.send({ do: "seek", step: n }), n);
  await expectStatus(page, { step: n });
}

/** Races the run on screen against that of the same code under --script, and compares them at every step. */
async function expectSameByScript(page: Page, maze: string, code: string) {
  const [file, trace] = [test.info().outputPath("same.py"), test.info().outputPath("same.trace")];
  writeFileSync(file, code);
  execFileSync(join(siteFolder, "../lampless"), ["solve", maze, "--script", file, "--trace", trace, "--source"], {
    stdio: "pipe",
  });
  await expectStatus(page, { busy: null, runs: [{ solver: "your solver" }] });
  await page.evaluate((bytes) => window.stage.send({ do: "join" }, new Uint8Array(bytes)), [...readFileSync(trace)]);
  await expectStatus(page, { busy: null, runs: [{}, {}] });
  const steps = await page.evaluate(() => {
    window.stage.send({ do: "play", on: false });
    return Array.from({ length: window.stage.call("status").steps + 1 }, (_, n) => {
      window.stage.send({ do: "seek", step: n });
      const { runs } = window.stage.call("status");
      return runs?.map(({ happened, line, next, counts, ending }) => ({ happened, line, next, counts, ending }));
    });
  });
  expect(steps.length).toBeGreaterThan(5);
  expect(steps.map((runs) => runs?.[1])).toEqual(steps.map((runs) => runs?.[0]));
}

test("a homework is done in Python", async ({ page, site }) => {
  await test.step("a link sets it, and a failed download is tried again", async () => {
    site.pages.set("solver/python.bin", "<h1>Please log in</h1>");
    await openApp(page, "./#maze=grid:8x6:1&lang=python&as=astar");
    await expect(editor(page)).toHaveAccessibleName("Your solver's Python");
    await expect(page.getByText("python.bin came damaged")).toBeVisible();
    site.pages.clear();
    await button(page, "Try again").click();
    await expect(page.getByRole("progressbar", { name: "Loading Python" })).toBeVisible();
  });

  await test.step("the starter is not A*, and its wrong step is shown with its line", async () => {
    await button(page, "Run on twenty").click();
    await expect(told(page)).toContainText(
      /Passed \d of 25 as astar, counting 5 traps. 25 had a legal route.*You took/,
      {
        timeout: 60_000,
      },
    );
    const watch = told(page)
      .getByRole("button", { name: /^Watch step/ })
      .first();
    await watch.click();
    const step = Number((await watch.innerText()).split(" ")[2]);
    await expectStatus(page, { step, playing: false, runs: [{ solver: "your solver" }] });
    await expect(litLine(page)).toContainText("problem.successors(place)");
    await expectAccessible(page);
    await seek(page, 0);
    await expect(litLine(page)).toHaveCount(0);
  });

  await test.step("A* passes, and is saved", async () => {
    await editor(page).click();
    await expect(page.locator(".picture")).toBeHidden();
    await type(page, astar);
    await button(page, "Run on twenty").click();
    await expect(told(page)).toHaveText("Passed 25 of 25 as astar, counting 5 traps.");
    await button(page, "Watch grid:8x6:1").click();
    await expectStatus(page, { maze: { name: "grid:8x6:1" }, busy: null });
    await expect(page.locator(".picture")).toBeVisible();
    await run(page, astar, "Passes as astar.");
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual(["search.py", astar]);
  });

  await test.step("--script makes the same run", () => expectSameByScript(page, "grid:8x6:1", astar));

  await test.step("a saved file and a notebook open beside the draft", async () => {
    const cells = ["!ls", astar.replace("def search", "def aStarSearch"), "aStarSearch(None)"];
    const notebook = JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) });
    await choose(page, "JavaScript");
    await dropFile(page, "homework.ipynb", notebook);
    await expect(editor(page)).toContainText("# %% cell 1");
    await button(page, "Run").click();
    await expect(told(page)).toContainText("Passes as astar.");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open").click()]);
    await chooser.setFiles({
      name: "search.py",
      mimeType: "",
      buffer: Buffer.from("import util\ndef astar(problem): util.Stack()"),
    });
    await expect(editor(page)).toContainText("import util");
    await button(page, "Run").click();
    await expect(told(page)).toContainText("needs the module util");
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["# dropped"], "notes.py"));
      return transfer;
    });
    await editor(page).dispatchEvent("drop", { dataTransfer });
    await expect(editor(page)).toHaveText("# dropped");
    await button(page, "Back to my draft").click();
    await expect(editor(page)).toContainText("def search(");
  });

  await test.step("errors give their line, and an endless loop is stopped", async () => {
    await run(page, "def search(problem)\n  pass", "Line 1 SyntaxError");
    await run(page, "def search(problem):\n  print('é', end='')\n  return lost", "Line 3 NameError");
    await expect(log(page)).toHaveText("é");
    await run(page, "def search(problem):\n  problem.successors((7, 5))", "Line 2 (7, 5) cannot be expanded");
    await run(page, "def search(problem):\n  print('looping')\n  while True: pass", "Running");
    await expect(log(page)).toHaveText("looping");
    await button(page, "Stop").click();
    await expect(told(page)).toHaveText("Stopped.");
    await run(page, "import js\nprint(js.origin, hasattr(js, 'document'))\nsolve = print", "choose “In the dark”");
    await expect(log(page)).toHaveText("null False");
  });

  await test.step("the blind starters escape, as they do by --script", async () => {
    await choose(page, "In the dark");
    for (const [maze, starter, ending] of [
      ["mouse:4x4:1", "walls.py", "Reached the goal"],
      ["tower:2x2x2:1", "mine.py", "Out in"],
    ] as const) {
      await openMaze(page, maze);
      await button(page, "Run").click();
      await expect(told(page)).toContainText(ending);
      await pause(page);
      await seek(page, 1);
      await expect(litLine(page)).toContainText("walker.move(");
      await expectSameByScript(page, maze, read(`../solver/starters/${starter}`));
    }
  });

  await test.step("each language has its own draft, and a link carries one", async () => {
    await type(page, "# mine");
    await choose(page, "JavaScript");
    await expect(editor(page)).toContainText("// Find the way out");
    await choose(page, "Python");
    await expect(editor(page)).toHaveText("# mine");
    await choose(page, "Search");
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByLabel("Put my solver in the link").check();
    await page.getByRole("button", { name: "Copy link" }).click();
    const link = await page.getByLabel("Text to copy").inputValue();
    const sourceIn = (address: string): string =>
      inflateSync(Buffer.from(/run2=.*?:([\w-]+)&/.exec(address)?.[1] ?? "", "base64url").subarray(17)).toString();
    for (const address of [link, page.url()]) expect(sourceIn(address)).not.toContain("def solve");
    await page.getByLabel("Keep the saved run's code").check();
    expect(sourceIn(await page.getByLabel("Text to copy").inputValue())).toContain("def solve");
    expect(await page.evaluate((link) => window.stage.call("readLink", link), link)).toMatchObject({
      language: "python",
      as: "astar",
      code: expect.stringContaining("import js"),
      state: { recordings: [{ name: "your solver" }, {}] },
    });
  });
});
