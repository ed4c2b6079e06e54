import { deflateSync } from "node:zlib";
import { expect, expectAccessible, expectStatus, openApp, status, test } from "./harness";
import { button, choose, editor, litLine, log, openMaze, openPanel, pause, run, told, type } from "./your-solver";

test.use({ viewport: { width: 400, height: 720 } }); // a small picture is quick to draw in software

// Out in three moves east, with a fall.
const ledge = "#####\n#####\n#####\n\n#####\n#S.##\n#####\n\n#####\n##...\n#####\n\n#####\n#####\n#####\n";

test("a typed solver escapes, and is watched, rewound and raced", async ({ page, site }) => {
  await openApp(page);
  expect(site.requests.filter((path) => path.includes("solver/"))).toEqual([]);
  await page.evaluate((file) => window.stage.send({ do: "restore", state: { maze: "ledge", file, step: 0 } }), ledge);
  await openPanel(page);

  await type(page, 'reason("eastward");\nconsole.log(size, move(0, 1, 0).bumped);\n');
  await page.keyboard.type("while (!move(1, 0, 0).exit);");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(told(page)).toContainText(/Out in 4 moves. With a map it takes 3. The built-in prospector takes/);
  await expect(log(page)).toHaveText("{x: 5, y: 3, z: 4} true");
  const result = { outcome: "solved", moves: 4, bumps: 1, falls: 1 };
  await expectStatus(page, { ended: true, runs: [{ solver: "your solver", result }] });

  await pause(page);
  await page.evaluate(() => window.stage.send({ do: "seek", step: 1 }));
  await expectStatus(page, { step: 1, runs: [{ next: "Next: eastward", counts: { moves: 1, bumps: 1 } }] });
  await expect(page.locator(".solver")).toContainText("Move 1: bumped north. Next: eastward");

  await button(page, "Race it").click();
  await expectStatus(page, { runs: [{ solver: "your solver" }, { solver: "prospector" }] });
  await expect(page.getByRole("table", { name: "Scoreboard" })).toBeVisible();
  await run(page, "move(1, 0, 0); move(1, 0, 0); move(1, 0, 0);", "Out in 3 moves");
  await expect.poll(async () => (await status(page)).runs?.map((r) => r.solver)).toEqual(["your solver", "prospector"]);

  await openMaze(page, "tower:3x3x2:1");
  await expect(told(page)).toHaveText(/^The maze has changed[^.]*\. Run it again for a score\.$/, {
    useInnerText: true,
  });

  await openMaze(page, "mouse:4x4:1");
  await run(page, 'console.log("<b>west?"); move("west"); console.log("no"); move("south");', "Gave up after 2 moves");
  await page.getByRole("button", { name: "Your solver" }).click();
  const printed = page.getByRole("log", { name: "Log of your solver" });
  await page
    .getByRole("list", { name: "Findings" })
    .getByRole("button", { name: /hit the west wall/ })
    .click();
  await expectStatus(page, { step: 1, playing: false });
  await expect(printed).toHaveText("0<b>west?1no");
  await printed.getByText("0", { exact: true }).click();
  await expect(printed).toHaveText("0<b>west?");
  await page
    .getByRole("group", { name: "Timeline" })
    .getByRole("button", { name: /^Step 1: It hit/ })
    .click();
  await expectStatus(page, { step: 1 });
});

const overestimates = `const heuristic = (at, { goals }) => 2 * Math.min(...goals.map((goal) => Math.hypot(at.x - goal.x, at.y - goal.y)));
function search(problem) {
  const done = new Set(), open = [{ f: 0, g: 0, route: [problem.start] }];
  while (open.length) {
    const { g, route } = open.sort((a, b) => b.f - a.f).pop(), here = route.at(-1);
    if (problem.isGoal(here)) return route.slice(1);
    if (done.has(here)) continue;
    done.add(here);
    for (const [at, cost] of problem.successors(here))
      open.push({ f: g + cost + heuristic(at, problem), g: g + cost, route: [...route, at] });
  }
}`;

test("each world's starter works, on one maze and on twenty, with no Python fetched", async ({ page, site }) => {
  await openApp(page);
  await openPanel(page);
  await button(page, "Run").click();
  await expect(told(page)).toContainText("Out in");
  await pause(page);

  await openMaze(page, "mouse:6x5:9");
  await expect(editor(page)).toContainText("Get the mouse to a goal");
  await button(page, "Run on twenty").click();
  await expect(told(page)).toContainText(/Passed 20 of 20, with [\d.]+ times the moves of the built-in flood/);
  await expectAccessible(page);
  await button(page, "Watch mouse:6x5:20").click();
  await expectStatus(page, { maze: { name: "mouse:6x5:20" }, runs: [{ solver: "your solver" }] });
  await pause(page);
  const pass = page.getByText("Passed 20 of 20");
  await expect(pass).toBeVisible();
  await editor(page).press("x");
  await expect(told(page)).toContainText("The code has changed");
  await expect(pass.or(button(page, "Watch mouse:6x5:1")).filter({ visible: true })).toHaveCount(0);
  await editor(page).press("ControlOrMeta+z");
  await expect(pass).toBeVisible();

  await choose(page, "Search");
  await button(page, "Run").click();
  await expect(told(page)).toContainText(/It made \d+ expansions, and the built-in bfs.*Passes as bfs/);
  await pause(page);
  await page.evaluate(() => window.stage.send({ do: "seek", step: 2 }));
  await expect(litLine(page)).toContainText("problem.successors(place)");
  await page.reload();
  await expect(litLine(page)).toContainText("problem.successors(place)");
  await run(page, "const search = (problem) =>\n  problem.successors({ x: 4, y: 4 });", "Line 2 (4, 4) cannot be");
  await page.getByLabel("Check as").selectOption("astar");
  await run(page, overestimates, /Fails as astar.*estimate of 2, but the rest of the way costs only 1.*Not admissible/);
  expect(site.requests.filter((path) => path.includes("python"))).toEqual([]);
});

test("endless loops are stopped", async ({ page }) => {
  await openApp(page);
  await openMaze(page, "mouse:4x4:1");
  await openPanel(page);
  await run(page, 'for (let i = 0; ; i++) console.log("turn", i);', "Running");
  await expect(log(page)).toContainText("turn 499\nLines past the first 500 are not shown.");
  await button(page, "Stop").click();
  await expect(told(page)).toHaveText("Stopped.");
  await expect(page.locator("iframe[sandbox]")).toHaveCount(0);

  await run(page, 'for (;;) try { move("south"); } catch {}', "Cut short after 20,000 moves");
  await expectStatus(page, { steps: 20_000, runs: [{ solver: "your solver" }] });
  const wander = "for (let side = 0; ; side++) while (!move((side &= 3)).bumped) side += 3;";
  await run(page, wander, /^(Reached the goal in \d\d? moves, and went on to move 20,000)/);
  await run(page, 'function again() {\n  move("south");\n  again();\n}\nagain();', /Line [23] RangeError/);
});

test("an error points to its line", async ({ page }) => {
  await openApp(page);
  await openPanel(page);
  for (const [code, message] of [
    ["let a = 1;\nlet b = a.c.d;", "Line 2 TypeError"],
    ["\n\nthrow 'lost';", "Line 3 lost"],
    ["\nmove(2, 0, 0);", "Line 2 the move (2, 0, 0) is illegal"],
    ["\nmove(0.5, 1);", "it was given 0.5, 1, undefined"],
    ["function setTimeout() {}", "without calling move"],
    [
      "let performance, Reflect, JSON, Promise, globalThis; var Uint8Array = 1; function Date() {}\nmove(1, 0, 0);",
      "Gave up after 1 move",
    ],
    ["let a = 1;\n\nlet b = ;\nlet c;", "Line 3 SyntaxError"],
  ] as const) {
    await run(page, code, message);
  }
  await expect(told(page)).toContainText("The picture still shows your run before this one.");
  await expect(page.locator(".solver-commentary")).toBeHidden();
  await expect(page.locator(".cm-lintRange-error")).toContainText(["let"]);
  await expectAccessible(page);
  await button(page, "Line 3").click();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("2;");
  await expect(editor(page)).toContainText("let b = 2;");
  await page.keyboard.press("Tab");
  await expect(button(page, "Run")).toBeFocused();
});

test("a solver has no reach to the network, the page or its storage", async ({ page, site }) => {
  await openApp(page);
  await openPanel(page);
  const url = JSON.stringify(`${site.url}leak.js`);
  for (const code of [
    `\nfetch(${url}, { mode: "no-cors" });`,
    `\nimportScripts(${url});`,
    `const request = new XMLHttpRequest();\nrequest.open("GET", ${url}, false); request.send();`,
  ]) {
    await run(page, code, "Line 2");
    await expect(log(page)).toContainText("no access to the network");
  }
  await run(page, "console.log(origin, typeof document, typeof localStorage);\nindexedDB.open('a');", "SecurityError");
  await expect(log(page)).toHaveText("null undefined undefined");
  expect(site.requests.filter((path) => path.includes("leak"))).toEqual([]);
});

test("the draft survives a reload, a link's code and the starter", async ({ page }) => {
  await openApp(page);
  await openPanel(page);
  await type(page, "// mine");
  expect(await page.evaluate(() => localStorage.getItem("lampless.solver.v1.mine"))).toBe("// mine");
  await page.goto("about:blank");
  const code = deflateSync('console.log("from afar");').toString("base64url");
  const skeleton = `./#v=1&maze=tower:3x3x2:1&code=${code}&end`;
  await openApp(page, skeleton);
  await expect(editor(page)).toContainText("from afar");
  await expect(page).toHaveURL(/rev=/);
  expect(page.url()).not.toContain("code=");
  await page.reload();
  await expect(editor(page)).toContainText("from afar");
  await expect(told(page)).toHaveText("");
  await expectAccessible(page);
  await button(page, "Back to my draft").click();
  await expect(editor(page)).toHaveText("// mine");

  await button(page, "Starter").click();
  await expect(editor(page)).toContainText("Find the way out");
  await type(page, "// a trial");
  await page.reload();
  await expect(editor(page)).toHaveText("// a trial");
  await button(page, "Back to my draft").click();
  await expect(editor(page)).toHaveText("// mine");

  await button(page, "Starter").click();
  await button(page, "Replace my draft").click();
  expect(await page.evaluate(() => localStorage.getItem("lampless.solver.v1.mine"))).toContain("Find the way out");
  for (const [name, code] of [
    [/^Earlier draft/, "// mine"],
    [/^From the starter/, "// a trial"],
  ] as const) {
    await page.getByRole("button", { name }).click();
    await expect(editor(page)).toHaveText(code);
    await button(page, "Back to my draft").click();
  }

  await test.step("a skeleton opens again on the work that was done in it", async () => {
    await button(page, "The link's own code").click();
    await type(page, "// my answer");
    await button(page, "Back to my draft").click();
    await page.goto(skeleton);
    await expect(editor(page)).toHaveText("// my answer");
    await expect(page.getByText("This is your work on the link's code.")).toBeVisible();
  });

  await test.step("a link takes the code only when asked, and a tick is not kept for later", async () => {
    const [tick, box] = [page.getByLabel("Put my solver in the link"), page.getByLabel("Text to copy")];
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: "Copy link" }).click();
    await expect(box).toHaveValue(/^(?!.*code=).*&end$/);
    await tick.check();
    await expect(box).toHaveValue(/&code=/);
    await openPanel(page);
    await page.getByRole("button", { name: "Share" }).click();
    await expect(tick).not.toBeChecked();
    await expect(box).toBeHidden();
  });
});

test("Race it runs on the maze as it is now, edits and all", async ({ page }) => {
  await openApp(page, "./#maze=mouse:5x5:1");
  await openPanel(page);
  await button(page, "Run").click();
  await expectStatus(page, { runs: [{ solver: "your solver" }] });
  const race = { question: "", runs: [{ solver: "your solver" }, { solver: "flood" }] };
  for (const [command, unsaved] of [
    [{ do: "flip-bit", bit: 8 }, true],
    [{ do: "undo" }, false],
  ] as const) {
    await page.evaluate((it) => window.stage.send(it), command);
    await expect(page.getByText("your solver was recorded in another version")).toBeVisible();
    await button(page, "Race it").click();
    await expectStatus(page, { ...race, edits: { unsaved } });
  }
});

test("a failed download can be tried again, and a refused worker is told", async ({ page, site }) => {
  await openApp(page, "./#maze=mouse:5x5:1");
  await openPanel(page);
  site.pages.set("solver/sandbox.bin", "<h1>Please log in</h1>");
  await button(page, "Run").click();
  await expect(told(page)).toContainText("sandbox.bin came damaged");
  site.pages.clear();
  await button(page, "Try again").click();
  await expect(told(page)).toContainText("Reached the goal");

  // The sandbox takes on the page's policy, as it would a host's.
  for (const [policy, message] of [
    ["worker-src 'none'", "to start a worker"],
    ["script-src 'self' 'wasm-unsafe-eval'", "to start the sandbox"],
  ]) {
    await page.evaluate((content) => {
      document.head.append(
        Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }),
      );
    }, policy);
    await button(page, "Run").click();
    await expect(told(page)).toContainText(`the browser refused ${message}`);
  }
});

test("a homework is checked by its link's rules, whatever has been tried out since", async ({ page }) => {
  await openApp(page, "./#maze=grid:8x6:1&solver=replan&as=replan&sense=4");
  const check = async () => {
    await button(page, "Run on twenty").click();
    await expect(told(page)).toContainText("Passed");
    return (await told(page).locator(".solver-sentence").textContent()) ?? "";
  };
  const asSet = await check();
  await page.evaluate(() => window.stage.send({ do: "set-sense", cells: 1 }));
  await page.waitForURL(/sense=1/);
  await page.reload();
  await page.waitForFunction(() => window.stage.status?.explorer?.sense === 1);
  expect(await check()).toBe(`${asSet} This check has the sense that your link set, as your mark will.`);
});
