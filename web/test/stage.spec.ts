import { expect, expectStatus, openApp, test } from "./harness";

test("the picture follows the screen's pixel ratio", async ({ page }) => {
  await openApp(page);
  const density = () => page.locator("canvas").evaluate((c: HTMLCanvasElement) => c.width / c.clientWidth);
  expect(await density()).toBeCloseTo(0.5, 1);
  const devtools = await page.context().newCDPSession(page);
  const screen = { width: 900, height: 560, deviceScaleFactor: 1.5, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", screen);
  await expect.poll(density).toBeCloseTo(1.5, 1);
});

test("a lost WebGL context comes back at the same step, with no reload", async ({ page, site }) => {
  await openApp(page, "./#maze=tower:8x6x2:56");
  await page.evaluate(() => {
    window.stage.send({ do: "flip-bit", bit: 9 });
    window.stage.send({ do: "seek", step: 21 });
  });
  await expectStatus(page, { step: 21 });
  await page.keyboard.press(".");
  await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    canvas.className = "lost";
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await page.waitForFunction(() => window.stage.running && document.querySelector("canvas:not(.lost)"));
  await expectStatus(page, { step: 21, camera: { turn: 1 }, playing: false, edits: { unsaved: true, canUndo: true } });
  await expect(page.locator("canvas")).toHaveCount(1);
  expect(site.requests.filter((path) => path.endsWith("lampless.bin"))).toHaveLength(1);
});

test("without WebGL2 it says so", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto("./");
  await expect(page.getByText("no WebGL2")).toBeVisible();
});

test("a failed download can be tried again", async ({ page, site }) => {
  site.pages.set("lampless.bin", "<h1>Please log in</h1>");
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.pages.clear();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.waitForFunction(() => window.stage.status?.maze);
});
