import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { frameOf, listen, set, shown, step, test, tinyMaze } from "./figures";
import { expect, reloadIsQuestioned } from "./harness";
import { siteFolder } from "./server";

const gap = '<div style="height: 2000px"></div>';
const ticks = (page: Page) => frameOf(page).evaluate(() => window.stage.call("stats").Ticks);

test("lampless.js is at most 10 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(siteFolder, "lampless.js"))).length).toBeLessThanOrEqual(10_000);
});

test("the snippet plays on a page of another origin, and is a good guest there", async ({ page, notes, site }) => {
  await notes(`<input id="before">${gap}
    <lampless-maze id="figure" maze="tower:8x8x3:1" solver="nearest" autoplay></lampless-maze>
    <a id="after" href="#">after</a>${gap}`);

  await test.step("it starts only when it comes near, and leaves the page alone", async () => {
    await page.locator("#before").focus();
    // Observers are told in the order that they were made, so by then the tag has heard where it is.
    await page.evaluate(() => new Promise((told) => new IntersectionObserver(told).observe(figure)));
    await expect(page.locator("iframe")).toHaveCount(0);
    expect(site.requests.map((path) => path.split("/").pop())).toEqual(["lampless.js"]);
    await page.evaluate(() => figure.scrollIntoView({ block: "center" }));
    await expect.poll(() => step(page)).toBeGreaterThan(3);
    await expect(page.locator("#before")).toBeFocused();
    const touched = () => document.styleSheets.length + document.querySelectorAll("html[style], body[style]").length;
    expect(await page.evaluate(touched)).toBe(0);
  });

  await test.step("the wheel passes through, and out of view it does no work", async () => {
    const top = await page.evaluate(() => scrollY);
    const naps = await frameOf(page).evaluateHandle(() => {
      const [naps, sleep] = [[] as boolean[], window.stage.sleep.bind(window.stage)];
      window.stage.sleep = (asleep) => {
        naps.push(asleep);
        sleep(asleep);
      };
      return naps;
    });
    await page.mouse.move(150, 150);
    await page.mouse.wheel(0, 450);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top + 450);
    await expect.poll(() => naps.evaluate((all) => all.at(-1))).toBe(true);
    const before = await ticks(page);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    });
    expect(await ticks(page)).toBeLessThanOrEqual(before + 1); // one frame may have been asked for already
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
    const { camera } = await shown(page);
    await scrolled(async () => {
      for (const y of [200, 180, 160, 140]) {
        await devtools.send("Input.dispatchTouchEvent", {
          type: y === 200 ? "touchStart" : "touchMove",
          touchPoints: [{ x: 150, y }],
        });
      }
      await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    });
    expect((await shown(page)).camera).toEqual(camera);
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

  await test.step("a lost context, and two reloads in a row, come back at the same step", async () => {
    await page.evaluate(() => figure.scrollIntoView({ block: "center" }));
    const canvas = await frameOf(page).evaluateHandle(() => document.querySelector("canvas") as HTMLCanvasElement);
    await canvas.evaluate((it) => it.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
    await frameOf(page).waitForFunction((old) => !old.isConnected && window.stage.running, canvas);
    await expect.poll(() => shown(page)).toMatchObject({ step: 213, playing: false });
    await page.evaluate(() => {
      figure.setAttribute("layers", "truth");
      scrollTo(0, 0);
    });
    await page.reload();
    await page.reload();
    await page.evaluate(() => {
      figure.scrollIntoView();
      return figure.ready;
    });
    expect(await shown(page)).toMatchObject({ step: 213, playing: false, layers: { truth: true } });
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

  await page.evaluate(() => figure.removeAttribute("solver"));
  await set(page, { src: "tiny.txt", step: "2" });
  expect(await shown(page)).toMatchObject({ maze: { name: "tiny.txt" }, step: 2 });

  await test.step("a fault is an error event, and the maze stays", async () => {
    await expect(page.evaluate(() => figure.load("###\n#S#\n#<#\n"))).rejects.toThrow("line 3");
    expect(await last("error")).toEqual({ message: expect.stringContaining("line 3") });
    await expect(set(page, { src: "<b>missing</b>" })).rejects.toThrow("404");
    await expect(frameOf(page).getByRole("alert")).toContainText("<b>missing</b>");
    expect((await shown(page)).maze?.name).toBe("tiny.txt");
    await page.evaluate((text) => figure.load(text), tinyMaze);
    await set(page, { speed: "fast" });
    await expect
      .poll(() => last("error"))
      .toEqual({ message: expect.stringContaining('speed needs a whole number or instant, not "fast"') });
    await set(page, { speed: "4" });
    await expect(frameOf(page).getByRole("alert")).toHaveCount(0);
  });

  await test.step("the frame obeys its element alone", async () => {
    const message = await frameOf(page).evaluateHandle(() => ({
      delivered: new Promise((heard) => addEventListener("message", () => heard(true))),
    }));
    await page.evaluate(() =>
      figure.shadowRoot
        ?.querySelector("iframe")
        ?.contentWindow?.postMessage({ type: "seek", step: 0, serial: 99 }, "*"),
    );
    await message.evaluate(({ delivered }) => delivered);
    expect((await shown(page)).step).toBe(2);
  });
});

test("a reader's edits outlast a reload, and are offered back if the maze is changed", async ({
  page,
  notes,
  host,
}) => {
  host.pages.set("tiny.txt", tinyMaze);
  const tag = `<lampless-maze id="figure" src="tiny.txt" mode="edit" step="end"></lampless-maze>`;
  await notes(tag);
  const reload = async (): Promise<void> => {
    await page.reload();
    await page.evaluate(() => figure.ready);
  };
  await page.evaluate(() => figure.ready);
  expect(await shown(page)).toMatchObject({ ended: true });
  await frameOf(page).evaluate(() => window.stage.send({ do: "flip-bit", bit: 1 }));
  await expect(frameOf(page).getByRole("button", { name: "Save", exact: true })).toHaveClass("primary");
  await frameOf(page).getByRole("button", { name: "Redo" }).click({ force: true }); // any press lets a page ask
  expect(await reloadIsQuestioned(page)).toBe(true);
  await page.evaluate(() => figure.ready);
  expect(await shown(page)).toMatchObject({
    maze: { name: "tiny.txt (edited)" },
    mode: "edit",
    edits: { canUndo: true },
  });
  host.pages.set("tiny.txt", tinyMaze.replace("|         G |", "| G         |"));
  await reload();
  expect(await shown(page)).toMatchObject({ maze: { name: "tiny.txt" }, steps: 2 });
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect.poll(() => shown(page)).toMatchObject({ maze: { name: "tiny.txt (edited)" } });

  await test.step("the mouse moves while it is edited, and a script's maze sets the edits aside", async () => {
    await page.evaluate(() => {
      figure.seek(0);
      figure.play();
    });
    await expect.poll(() => shown(page)).toMatchObject({ mode: "edit", ended: true });
    await set(page, { maze: "mouse:4x4:1" });
    await expect(page.getByRole("button", { name: "Bring it back" })).toBeVisible();
  });

  await test.step("a site that swaps its pages in place comes back to them", async () => {
    await page.evaluate((html) => {
      document.body.innerHTML = html;
    }, tag);
    await expect(page.getByRole("button", { name: "Bring it back" })).toBeVisible();
  });
});

test("a still shows until the figure is live, which it becomes once the network is back", async ({
  page,
  notes,
  site,
}) => {
  site.pages.set("lampless.bin", "<h1>Please log in</h1>");
  await notes(
    `<lampless-maze id="figure" maze="mouse:4x4:1"><img src="${site.url}icon.svg" alt="A maze"></lampless-maze>`,
  );
  const still = page.getByRole("img", { name: "A maze" });
  await expect(page.evaluate(() => figure.ready)).rejects.toThrow("cannot draw");
  await expect(still).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.evaluate(() => figure.ready)).rejects.toThrow("cannot draw");

  site.pages.clear();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  expect(await page.evaluate(() => figure.ready.then(() => figure.steps))).toBeGreaterThan(0);
  await expect(still).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(still).toBeVisible();
});

test("a browser that is too old is told so", async ({ page, notes }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await notes("<lampless-maze></lampless-maze>");
  await expect(page.getByRole("alert")).toContainText("too old");
});

test("ten figures in view share one download and eight contexts", async ({ page, notes, site }) => {
  const tags = Array.from(
    { length: 10 },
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
    for (const root of roots) observer.observe(root, { childList: true, subtree: true });
    return seen;
  });
  const steps = (all: Element[]) =>
    Promise.all((all as LamplessMazeElement[]).map((it) => it.ready.then(() => it.step)));
  expect(await figures.evaluateAll(steps)).toEqual(Array(10).fill(5));
  expect(site.requests.filter((path) => path.endsWith("lampless.bin"))).toHaveLength(1);

  const resting = figures.filter({ has: page.getByRole("button") });
  await expect(resting).toHaveCount(2);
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

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("three figures are live at once", async ({ page, notes, site }) => {
    site.pages.set("embed.html", ""); // a frame that never answers still takes its turn
    await notes('<lampless-maze style="height: 60px"></lampless-maze>'.repeat(5));
    await expect(page.getByRole("button", { name: /^Start/ })).toHaveCount(2);
    expect(page.frames()).toHaveLength(1 + 3);
  });
});
