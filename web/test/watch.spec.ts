import { firstScene } from "../stage/protocol";
import {
  clickOn,
  difference,
  expectStill,
  openPanel,
  pickFile,
  pictureCentre,
  press,
  stepOf,
  typeID,
} from "./controls";
import { corpusFile, expect, expectStatus, openApp, status, test } from "./harness";

test("it opens close up on a mine being solved, which runs to its end, and asks nothing of another host", async ({
  page,
  site,
}) => {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expectStatus(page, { maze: { name: firstScene.maze }, camera: { close: true }, playing: true });
  await expect.poll(() => stepOf(page)).toBeGreaterThan(firstScene.step + 2);
  await page.getByLabel("Speed").selectOption("1024 / s");
  await expect(page.locator(".verdict:visible")).toHaveText(/^Out in \d+ moves/);
  const { steps } = await status(page);
  await expect(page.locator(".counts:visible")).toContainText(`moves${steps}`);
  await press(page, "Other mazes");
  await expect(page.getByRole("button", { name: "Caves", exact: true }).locator("img")).toHaveJSProperty(
    "naturalWidth",
    300,
  );
  await press(page, "Large tower");
  await expectStatus(page, { maze: { size: [33, 33, 7] }, playing: true });
  expect(addresses.filter((address) => !address.startsWith(site.url))).toEqual([]);
});

test("before the program has come, the first scene, its aim and the way to the lesson are there", async ({ page }) => {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/lampless\.bin/, (route) => held.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const still = page.getByRole("img", { name: /^A walker feels its way/ });
  await expect(still).toBeInViewport();
  await expect.poll(() => still.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(0);
  await expect(page.getByText("the walker must find a way out")).toBeVisible();
  await page.getByRole("link", { name: "Lesson" }).click({ trial: true });
  release();
  await expect(still).toHaveCount(0);
  expect(await stepOf(page)).toBeGreaterThanOrEqual(firstScene.step);
  const [picture, buttons] = await Promise.all(
    [page.getByRole("application"), page.locator(".picture .camera")].map((it) => it.boundingBox()),
  );
  expect(buttons?.x).toBeGreaterThanOrEqual((picture?.x ?? 0) + (picture?.width ?? Infinity));
});

test("a mine and a contest maze from files run to their ends", async ({ page }) => {
  const files = { "mines/worms-00.mine": /^Out in/, "mazes/marked/16MM2018CX.maze": /^Reached the goal/ };
  const paths = Object.keys(files).map(corpusFile);
  await openApp(page);
  await page.getByLabel("Speed").selectOption("4096 / s");
  for (const [i, [name, ending]] of Object.entries(files).entries()) {
    await pickFile(page, paths[i] ?? "");
    await expectStatus(page, { maze: { name: name.split("/").at(-1) }, ended: true });
    await expect(page.locator(".verdict:visible")).toHaveText(ending); // for which the Maze panel has made room
  }
});

test("going back shows what going forward showed, and a paused view draws nothing", async ({ page }) => {
  await openApp(page);
  const picture = async (): Promise<Buffer> => {
    await expectStill(page);
    const { x, y } = await pictureCentre(page);
    return page.screenshot({ clip: { x: x - 200, y: y - 220, width: 400, height: 440 } }); // the maze, and no HTML
  };
  await page.getByRole("slider", { name: "Step" }).fill("60");
  await press(page, "Step forward");
  await expectStatus(page, { step: 61 });
  const forward = await picture();
  await press(page, "Skip to the next discovery");
  expect(await stepOf(page)).toBeGreaterThan(61);
  await page.keyboard.press("End");
  await expectStatus(page, { ended: true });
  expect(await difference(page, await picture(), forward)).toBeGreaterThan(0.05);
  await page.getByRole("slider", { name: "Step" }).fill("62");
  await press(page, "Step back");
  await expectStatus(page, { step: 61 });
  expect(await difference(page, await picture(), forward)).toBeLessThan(0.001); // a thin line may round the other way
});

test("the mouse and the View panel work the camera and the layers", async ({ page }) => {
  await openApp(page, "./#maze=tower:8x6x2:56&step=362");
  const [fit, legend] = [page.getByRole("button", { name: "Fit the maze" }), page.locator(".dock .legend")];
  await expect(page.getByRole("table", { name: "Probes left" })).toBeVisible();
  await expect(fit).toBeHidden();
  await expect(legend).toContainText("Untried, a level up");
  await press(page, "Map");
  await expect(fit).toBeVisible();
  await expect(legend).toContainText("A ladder");
  await expectStill(page);
  const { x, y } = await pictureCentre(page);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await status(page)).camera.zoom).toBeGreaterThan(1.2);
  await page.mouse.down();
  await page.mouse.move(x + 40, y);
  await page.mouse.up();
  expect((await status(page)).camera.x).toBeLessThan(0);
  const view = await openPanel(page, "View");
  for (const name of ["Fit the maze", "Rotate left", "Lower level"]) await press(page, name);
  for (const name of ["True maze", "Top-down view", "Spread"]) await view.getByLabel(name).click();
  await page.mouse.move(x - 100, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y + 100);
  await page.mouse.up();
  await expectStatus(page, {
    camera: { tilt: 0.5, zoom: 1, x: 0, turn: 3, cut: 1, spread: false },
    layers: { truth: true, topDown: true },
  });
});

test("a search shows its queue, a cell leads to its step, and the scrubber to the fatal fall", async ({ page }) => {
  await openApp(page);
  await (await openPanel(page, "Solver")).getByLabel(/^bfs/).check();
  await press(page, "Close the panel");
  await page.getByRole("slider", { name: "Step" }).fill("12");
  await expect(page.locator(".counts:visible")).toContainText("expanded12");
  await expect(page.locator(".queue li").first()).toHaveText(/^\(\d+, \d+, \d+\): \d+$/);

  await page.keyboard.press("End");
  await expectStill(page);
  await clickOn(page, ({ since }) => since > 0);
  const since = (await status(page)).inspected?.since;
  await press(page, `Go to step ${since}`);
  await expectStatus(page, { step: since });

  await (await openPanel(page, "Solver")).getByLabel(/^nearest/).check();
  await typeID(page, "tunnels:24x24x12:3:traps");
  await page.getByRole("button", { name: /Go to the fatal fall/ }).click();
  await expectStatus(page, { playing: false, runs: [{ happened: expect.stringMatching(/^fell.*fatally/) }] });

  const { step, steps } = await status(page);
  const slider = page.getByRole("slider", { name: "Step" });
  const { width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
  await page.keyboard.press("Home");
  await slider.click({ position: { x: 8 + ((width - 16) * step) / steps + 3, y: height - 8 } });
  await expectStatus(page, { runs: [{ happened: expect.stringMatching(/^fell/) }] });
});

test("long work shows its progress, and can be cancelled", async ({ page }) => {
  await openApp(page);
  await typeID(page, "caves:512x512x128:1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await expectStatus(page, { busy: null, maze: { name: firstScene.maze } });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("two fingers zoom the maze and not the page, which fits the screen", async ({ page }) => {
    await openApp(page);
    const zoom = () => page.evaluate(() => window.stage.call("state").camera?.zoom);
    const { x, y } = await pictureCentre(page);
    const devtools = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [-1, 1].map((side) => ({ id: side + 1, x: x + side * apart, y }));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
    for (const apart of [45, 60]) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(zoom).toBeCloseTo(2, 1);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    for (const control of await page.getByRole("button").all()) await expect(control).toBeInViewport({ ratio: 0.95 });
  });
});
