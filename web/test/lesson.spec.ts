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

  await expect(page.locator("lampless-maze:not(:has(> picture))")).toHaveCount(0);
  for (const [words, id, shown] of [
    ["a bump, as at step 1", "grope", "Bumped"],
    ["At step 3", "cliff", "Fell 4 levels"],
    ["32 moves", "wall", "Gave up after 32 moves"],
  ] as const) {
    await press(words);
    await expect(figure(id).locator(".narrator")).toContainText(shown);
  }

  await press("Show the true bytes");
  await page.locator("#bits").scrollIntoViewIfNeeded();
  const picture = figure("bits").locator(".stage");
  await picture.press("Shift+ArrowUp");
  await picture.press("Shift+ArrowUp");
  await expect(figure("bits").locator(".narrator")).toContainText("No wall north of (0, 0)");
  await picture.press("Enter");
  await expect(figure("bits").locator(".narrator")).toContainText("A wall north of (0, 0)");
  await press("Stack three into a tower");
  await expect(page.getByRole("button", { name: "Bring it back" })).toBeVisible();
  const [offer, frame] = await Promise.all(
    ["#bits .offer", "#bits iframe"].map((it) => page.locator(it).boundingBox()),
  );
  expect(frame?.y).toBeCloseTo((offer?.y ?? 0) + (offer?.height ?? 0), 0);
  await expectAccessible(page);

  await press("Watch them think");
  await page.locator("#search").evaluate((it: LamplessMazeElement) => it.seek(Infinity));
  await expect(figure("search").getByRole("table")).toContainText(/291.*107/);

  await page.setViewportSize({ width: 1280, height: 600 });
  await page.locator("#walk").scrollIntoViewIfNeeded();
  await figure("walk").getByRole("button", { name: "Give up" }).click();
  const name = figure("walk").getByRole("rowheader", { name: "prospector" });
  expect(await name.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 400, height: 600 });
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
  expect(await errors.jsonValue()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(400);
});

test("the third lesson opens its homework, which can be done in JavaScript too", async ({ page }) => {
  await page.goto("lesson-explore.html");
  await page.getByRole("link", { name: "Open the editor" }).click();
  const editor = page.getByRole("textbox", { name: /^Your solver's/ });
  await expect(editor).toContainText("walker.problem()");
  await page.getByText("JavaScript", { exact: true }).click();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByText("Fails as replan.")).toBeVisible();
  await expect(page.getByText(/You stepped from/)).toBeVisible();

  await editor.fill(`function solve(walker) {
    while (!walker.goals.includes(walker.at)) {
      const problem = walker.problem(), open = new Map(problem.goals.map((goal) => [goal, 0])), g = new Map();
      while (open.size) {
        const [place, cost] = [...open].reduce((a, b) => (b[1] < a[1] ? b : a));
        open.delete(place), g.set(place, cost);
        if (place === walker.at) break;
        for (const [near, move] of problem.predecessors(place))
          if (!g.has(near)) open.set(near, Math.min(cost + move, open.get(near) ?? Infinity));
      }
      do walker.step(problem.neighbours(walker.at).find((near) => problem.cost(walker.at, near) + g.get(near) === g.get(walker.at)));
      while (g.get(walker.at) > 0 && walker.look().every(([, cost]) => cost === 1));
    }
  }`);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByText("Passes as replan.")).toBeVisible();
});

test("the second lesson is led to from the first, asks its quiz, and opens its homework", async ({ page }) => {
  await page.goto("lesson.html");
  await page.getByRole("link", { name: "the second lesson" }).click();
  await expect(page.locator("lampless-maze:not(:has(> picture))")).toHaveCount(0);
  await page.locator("#quiz").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("#quiz iframe").locator(".prompt")).toHaveText("Which cell does astar expand next?");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(400);

  await page.getByRole("link", { name: "Open the editor" }).click();
  await expect(page.getByRole("textbox", { name: /^Your solver's/ })).toContainText("def search(problem)");
});
