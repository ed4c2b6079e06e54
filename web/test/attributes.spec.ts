// Every documented attribute and call: written in the page, set once the figure is ready, and in the plain iframe.
import type { Page } from "@playwright/test";
import { frameOf, set, shown, test, tinyMaze } from "./figures";
import { expect } from "./harness";

interface Case {
  attributes: Record<string, string>;
  status: Record<string, unknown>;
}

const race: Case = {
  attributes: {
    maze: "tower:4x4x2:5",
    solver: "nearest,dfs",
    speed: "2",
    step: "end",
    layers: "truth,top-down",
    camera: "turn:2,spread",
    controls: "play,legend",
    theme: "light",
    label: "Two walkers",
  },
  status: {
    maze: { name: "tower:4x4x2:5" },
    runs: [{ solver: "nearest" }, { solver: "dfs" }],
    speed: 2,
    ended: true,
    layers: { truth: true, topDown: true, thinking: false },
    camera: { turn: 2, spread: true },
    light: true,
  },
};

const looping: Case = {
  attributes: { maze: "mouse:8x8:3", solver: "flood", mode: "edit", step: "5", loop: "5-7", autoplay: "" },
  status: { maze: { name: "mouse:8x8:3" }, mode: "edit", playing: true },
};

async function expectRace(page: Page): Promise<void> {
  await expect.poll(() => shown(page)).toMatchObject(race.status);
  await expect(frameOf(page).getByRole("list", { name: "Legend" })).toBeVisible();
  await expect(frameOf(page).getByRole("slider")).toBeHidden();
}

async function expectLooping(page: Page): Promise<void> {
  for (const step of [7, 6, 7]) {
    await frameOf(page).waitForFunction((step) => window.stage.status?.step === step, step);
  }
  expect(await shown(page)).toMatchObject(looping.status);
}

function tag({ attributes }: Case): string {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<lampless-maze id="figure" ${written.join(" ")}></lampless-maze>`;
}

/** Takes a case's attributes away, and sets another's. */
async function change(page: Page, from: Case, to: Case): Promise<void> {
  const gone = Object.keys(from.attributes).filter((name) => !(name in to.attributes));
  await page.evaluate((names) => names.map((name) => figure.removeAttribute(name)), gone);
  await set(page, to.attributes);
}

for (const [name, written, expectWritten, later, expectLater] of [
  ["a race", race, expectRace, looping, expectLooping],
  ["a loop", looping, expectLooping, race, expectRace],
] as const) {
  test(`the tag is written as ${name}, and then changed`, async ({ page, notes }) => {
    await notes(tag(written));
    await page.evaluate(() => figure.ready);
    await expectWritten(page);
    await change(page, written, later);
    await expectLater(page);
    await expect(page.locator("iframe")).toHaveAttribute("title", later.attributes.label ?? /mouse:8x8:3/);
  });
}

test("a mine opens close up, and a camera that is written, even an empty one, is kept", async ({ page, notes }) => {
  await notes(tag({ attributes: { maze: "caves:20x20x10:2", camera: "" }, status: {} }));
  await page.evaluate(() => figure.ready);
  const expectCamera = (camera: Record<string, unknown>) =>
    expect.poll(async () => (await shown(page)).camera).toMatchObject(camera);
  expect((await shown(page)).camera.close).toBeUndefined();
  await set(page, { camera: "close,turn:1" });
  await expectCamera({ close: true, turn: 1 });
  await frameOf(page).getByRole("button", { name: "Map" }).click();
  await expect(frameOf(page).getByRole("button", { name: "Fit the maze" })).toBeVisible();
  await page.evaluate(() => figure.removeAttribute("camera"));
  await expectCamera({ close: true, turn: 0 });
});

test("calls before and after the tag is ready", async ({ page, notes }) => {
  await notes(`${tag({ attributes: { solver: "flood" }, status: {} })}<script type="module">
    figure.load(${JSON.stringify(tinyMaze)});
    figure.play();
    figure.pause();
    figure.seek(Infinity);
  </script>`);
  const members = () => page.evaluate(() => figure.ready.then(() => [figure.step, figure.steps, figure.playing]));
  expect(await members()).toEqual([3, 3, false]);
  await page.evaluate(() => figure.seek(1));
  await expect.poll(() => shown(page)).toMatchObject({ step: 1 });
  await page.evaluate(() => figure.play());
  await expect.poll(members).toEqual([3, 3, false]);
});

test("the plain iframe needs no script in the page, and no maze", async ({ page, site, host }) => {
  const address = (of: Case): string => `${site.url}embed.html#${new URLSearchParams(of.attributes)}`;
  const goTo = (src: string) => page.locator("iframe").evaluate((frame, src) => frame.setAttribute("src", src), src);
  host.pages.set("index.html", `<!doctype html><iframe src="${address(race)}" width="380" height="320"></iframe>`);
  await page.goto(host.url);
  await frameOf(page).waitForFunction(() => window.stage?.running);
  await expectRace(page);
  expect(await frameOf(page).title()).toBe("Two walkers");
  await goTo(address(looping));
  await expectLooping(page);

  await goTo(`${site.url}embed.html#solver=nearest&amp;step=212`);
  await expect.poll(() => shown(page)).toMatchObject({ maze: { name: "tower:7x5x3:12" }, step: 212, playing: false });
  await frameOf(page).getByRole("button", { name: "Step forward" }).click();
  await frameOf(page).evaluate(() => location.reload());
  await expect(frameOf(page).getByRole("slider")).toHaveValue("213");
});
