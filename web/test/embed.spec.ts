import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Frame, Page } from "@playwright/test";
import { test as base, expect } from "./harness";
import { type Server, serve, siteFolder } from "./server";

/** `notes` opens a page on a host of its own. Chromium keeps localhost apart from 127.0.0.1, as it does two real sites. */
const test = base.extend<{ host: Server; notes: (body: string) => Promise<void> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    await host.close();
  },
  notes: ({ page, site, host }, use) =>
    use(async (body) => {
      host.pages.set("index.html", `<!doctype html><script defer src="${site.url}lampless.js"></script>${body}`);
      await page.goto(host.url.replace("127.0.0.1", "localhost"));
    }),
});
test.use({ viewport: { width: 420, height: 400 } });

declare const figure: LamplessMazeElement;
declare const heard: { type: string; detail: Record<string, unknown> }[];

const tinyMaze = "+---+---+---+\n|         G |\n+   +---+   +\n| S |       |\n+---+---+---+\n";
const gap = '<div style="height: 2000px"></div>';
const listen = `<script>heard = []; for (const type of ["step", "finish", "error"]) figure.addEventListener(type, (e) => heard.push({ type, detail: e.detail }))</script>`;

const frameOf = (page: Page): Frame => page.frames()[1] as Frame;
const shown = (page: Page) => frameOf(page).evaluate(() => window.stage.call("status"));
const ticks = (page: Page) => frameOf(page).evaluate(() => window.stage.call("stats").Ticks);
const step = (page: Page) => page.evaluate(() => figure.step);
const set = (page: Page, attributes: Record<string, string>) =>
  page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) figure.setAttribute(name, value);
    return figure.ready;
  }, attributes);

test("lampless.js is at most 10 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(siteFolder, "lampless.js"))).length).toBeLessThanOrEqual(10_000);
});

test("the snippet plays on a page of another origin, and is a good guest there", async ({ page, notes, site }) => {
  await notes(`<input id="before">${gap}
    <lampless-maze id="figure" maze="tower:8x8x3:1" solver="nearest" autoplay></lampless-maze>
    <a id="after" href="#">after</a>${gap}`);

  await test.step("it starts only when it comes near, and leaves the page alone", async () => {
    await page.locator("#before").focus();
    await page.waitForTimeout(300);
    expect(site.requests.map((path) => path.split("/").pop())).toEqual(["lampless.js"]);
    await page.evaluate(() => figure.scrollIntoView({ block: "center" }));
    await expect.poll(() => step(page)).toBeGreaterThan(3);
    await expect(page.locator("#before")).toBeFocused();
    const touched = () => document.styleSheets.length + document.querySelectorAll("html[style], body[style]").length;
    expect(await page.evaluate(touched)).toBe(0);
  });

  await test.step("the wheel passes through, and out of view it does no work", async () => {
    const top = await page.evaluate(() => scrollY);
    await page.mouse.move(150, 150);
    await page.mouse.wheel(0, 450);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top + 450);
    await page.waitForTimeout(400);
    const before = await ticks(page);
    await page.waitForTimeout(400);
    expect(await ticks(page)).toBe(before);
    await page.evaluate(() => {
      figure.pause();
      figure.seek(212);
      figure.scrollIntoView({ block: "center" });
    });
    await expect.poll(() => shown(page)).toMatchObject({ step: 212, playing: false });
  });

  await test.step("a swipe, the keys that scroll, and Tab pass through", async () => {
    const scrolled = async (by: () => Promise<unknown>): Promise<void> => {
      const top = await page.evaluate(() => scrollY);
      await by();
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 20);
    };
    const devtools = await page.context().newCDPSession(page);
    await scrolled(async () => {
      for (const y of [200, 180, 160, 140]) {
        await devtools.send("Input.dispatchTouchEvent", {
          type: y === 200 ? "touchStart" : "touchMove",
          touchPoints: [{ x: 150, y }],
        });
      }
      await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    });
    await page.keyboard.press("Tab");
    await expect(frameOf(page).locator(".stage")).toBeFocused();
    await scrolled(() => page.keyboard.press("ArrowDown"));
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => step(page)).toBe(213);
    for (let i = 0; i < 20 && (await page.evaluate(() => document.activeElement?.id)) !== "after"; i++) {
      await page.keyboard.press("Tab");
    }
    await expect(page.locator("#after")).toBeFocused();
  });

  await test.step("a lost context and a reload come back at the same step", async () => {
    await page.evaluate(() => figure.scrollIntoView({ block: "center" }));
    const canvas = await frameOf(page).evaluateHandle(() => document.querySelector("canvas") as HTMLCanvasElement);
    await canvas.evaluate((it) => it.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
    await frameOf(page).waitForFunction((old) => !old.isConnected && window.stage.running, canvas);
    await expect.poll(() => shown(page)).toMatchObject({ step: 213, playing: false });
    await page.reload();
    await page.evaluate(() => {
      figure.scrollIntoView();
      return figure.ready;
    });
    expect(await shown(page)).toMatchObject({ step: 213, playing: false });
  });

  await page.evaluate(() => figure.remove());
  await expect.poll(() => page.frames().length).toBe(1);
});

test("the API, the events and live attributes", async ({ page, notes, host }) => {
  host.pages.set("tiny.txt", tinyMaze);
  await notes(`<lampless-maze id="figure" solver="flood"><pre>${tinyMaze}</pre></lampless-maze>${listen}`);
  const last = (type: string) => page.evaluate((t) => heard.findLast((event) => event.type === t)?.detail, type);

  await page.evaluate(async () => {
    figure.seek(1); // before it is ready
    await figure.ready;
  });
  expect(await page.evaluate(() => [figure.step, figure.steps, figure.playing])).toEqual([1, 3, false]);
  expect(await last("step")).toEqual({ step: 1, steps: 3 });

  await set(page, { maze: "tower:4x4x2:5", solver: "nearest", speed: "instant" });
  await page.evaluate(() => figure.play());
  const solve = ["solve", "tower:4x4x2:5", "--solver", "nearest", "--json"];
  const printed = execFileSync(join(siteFolder, "../lampless"), solve, { encoding: "utf8" });
  await expect.poll(() => last("finish")).toEqual(JSON.parse(printed));
  expect(await page.evaluate(() => heard.filter(({ type }) => type === "finish").length)).toBe(1);

  await set(page, { loop: "20-24", theme: "light", layers: "truth", camera: "turn:2", controls: "play legend" });
  await expect
    .poll(() => shown(page))
    .toMatchObject({ step: 24, light: true, layers: { truth: true }, camera: { turn: 2 } });
  await expect(frameOf(page).getByRole("list", { name: "Legend" })).toBeVisible();
  await expect(frameOf(page).getByRole("slider")).toBeHidden();
  await page.evaluate(() => {
    figure.pause();
    for (const name of ["loop", "solver", "controls"]) figure.removeAttribute(name);
  });

  await set(page, { src: "tiny.txt", step: "2" });
  expect(await shown(page)).toMatchObject({ maze: { name: "tiny.txt" }, step: 2 });

  await test.step("a fault is an error event, and the maze stays", async () => {
    await expect(page.evaluate(() => figure.load("###\n#S#\n#<b>\n"))).rejects.toThrow("line 3");
    expect(await last("error")).toEqual({ message: expect.stringContaining("line 3") });
    await expect(set(page, { src: "<b>missing</b>" })).rejects.toThrow("404");
    await expect(frameOf(page).getByRole("alert")).toContainText("<b>missing</b>");
    expect((await shown(page)).maze?.name).toBe("tiny.txt");
    await page.evaluate((text) => figure.load(text), tinyMaze);
    await set(page, { speed: "fast" });
    await expect
      .poll(() => last("error"))
      .toEqual({ message: expect.stringContaining('speed needs a whole number or instant, not "fast"') });
  });

  await test.step("the frame obeys its element alone", async () => {
    await page.evaluate(() =>
      figure.shadowRoot
        ?.querySelector("iframe")
        ?.contentWindow?.postMessage({ type: "seek", step: 0, serial: 99 }, "*"),
    );
    await page.waitForTimeout(300);
    expect((await shown(page)).step).toBe(2);
  });
});

test("a maze survives what Markdown and editors make of a <pre>, or says why not", async ({ page, notes }) => {
  await notes(`<style>lampless-maze { height: 60px } pre { display: none }</style>
    <p>Text <lampless-maze solver="flood"></p><pre><code>${tinyMaze.replaceAll("\n", "<br>").replaceAll(" ", "&nbsp;")}</code></pre>
    <lampless-maze><pre>###<h3></h3><p>#S#</pre></lampless-maze>`);
  const outcomes = (all: LamplessMazeElement[]) =>
    Promise.all(
      all.map((it) =>
        it.ready.then(
          () => it.steps,
          ({ message }) => message,
        ),
      ),
    );
  expect(await page.locator("lampless-maze").evaluateAll(outcomes)).toEqual([3, expect.stringContaining("blank line")]);
});

test("a reader's edits outlast a reload, unless the author has changed the maze", async ({ page, notes, host }) => {
  host.pages.set("tiny.txt", tinyMaze);
  await notes(`<lampless-maze id="figure" src="tiny.txt" mode="edit" step="end"></lampless-maze>`);
  const reload = async (): Promise<void> => {
    await page.reload();
    await page.evaluate(() => figure.ready);
  };
  await page.evaluate(() => figure.ready);
  expect(await shown(page)).toMatchObject({ ended: true });
  await frameOf(page).evaluate(() => window.stage.send({ do: "flip-bit", n: 1 }));
  await page.waitForTimeout(1000); // the frame reports its state after a pause
  await reload();
  expect(await shown(page)).toMatchObject({
    maze: { name: "tiny.txt (edited)" },
    mode: "edit",
    edits: { canUndo: true },
  });
  host.pages.set("tiny.txt", tinyMaze.replace("|         G |", "| G         |"));
  await reload();
  expect(await shown(page)).toMatchObject({ maze: { name: "tiny.txt" }, steps: 2 });
});

test("a figure whose download failed can be tried again", async ({ page, notes, site }) => {
  site.pages.set("lampless.wasm", "<h1>Please log in</h1>");
  await notes(`<lampless-maze id="figure" maze="mouse:4x4:1" solver="flood"></lampless-maze>`);
  await expect(page.evaluate(() => figure.ready)).rejects.toThrow("cannot draw");
  site.pages.clear();
  await page.getByRole("button", { name: "Try again" }).click();
  expect(await page.evaluate(() => figure.ready.then(() => figure.steps))).toBeGreaterThan(0);
});

test("twenty figures in view share one download and eight contexts", async ({ page, notes, site }) => {
  const tags = Array.from(
    { length: 20 },
    (_, i) => `<lampless-maze maze="mouse:8x8:${i}" solver="dfs" step="5" controls="none"></lampless-maze>`,
  );
  await notes(
    `<style>body { display: flex; flex-wrap: wrap } lampless-maze { width: 80px; height: 80px }</style>${tags.join("")}`,
  );
  const figures = page.locator("lampless-maze");
  const live = await page.evaluateHandle(() => {
    const roots = [...document.querySelectorAll("lampless-maze")].map((it) => it.shadowRoot as ShadowRoot);
    const seen = { most: 0 };
    const observer = new MutationObserver(() => {
      seen.most = Math.max(seen.most, roots.filter((root) => root.querySelector("iframe")).length);
    });
    for (const root of roots) observer.observe(root, { childList: true });
    return seen;
  });
  const steps = (all: Element[]) =>
    Promise.all((all as LamplessMazeElement[]).map((it) => it.ready.then(() => it.step)));
  expect(await figures.evaluateAll(steps)).toEqual(Array(20).fill(5));
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);

  const resting = figures.filter({ has: page.getByRole("button") });
  await expect(resting).toHaveCount(12);
  const colors = (canvas: HTMLCanvasElement) =>
    new Set(
      new Uint32Array(
        canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer as ArrayBuffer,
      ),
    ).size;
  expect(await resting.first().locator("canvas").evaluate(colors)).toBeGreaterThan(10);
  const woken = await resting.first().elementHandle();
  await woken?.click();
  await woken?.evaluate((it: LamplessMazeElement) => it.play());
  await expect.poll(() => woken?.evaluate((it: LamplessMazeElement) => it.step)).toBeGreaterThan(5);
  expect(await live.jsonValue()).toEqual({ most: 8 });
});

test("the plain iframe needs no script in the page", async ({ page, site, host }) => {
  const address = `${site.url}embed.html#maze=tower:8x8x3:1&amp;solver=nearest&amp;step=212&amp;theme=light`;
  host.pages.set("index.html", `<!doctype html><iframe src="${address}" width="380" height="320"></iframe>`);
  await page.goto(host.url);
  await expect(frameOf(page).getByRole("slider")).toHaveValue("212");
  await frameOf(page).getByRole("button", { name: "Step forward" }).click();
  await expect.poll(() => shown(page)).toMatchObject({ step: 213, light: true, runs: [{ solver: "nearest" }] });
  await page.reload();
  await expect(frameOf(page).getByRole("slider")).toHaveValue("213");
});
