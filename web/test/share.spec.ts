import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { reach } from "../share/snippets";
import { expect, expectAccessible, expectStatus, openApp, reloadIsQuestioned, test } from "./harness";
import { siteFolder } from "./server";

test.use({ viewport: { width: 640, height: 420 }, permissions: ["clipboard-read", "clipboard-write"] });

const lampless = (...args: string[]): string =>
  execFileSync(join(siteFolder, "../lampless"), args, { encoding: "utf8" });
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

async function copy(page: Page, what: string): Promise<string> {
  await press(page, `Copy ${what}`);
  await expect(page.getByText(`Copied the ${what}. Its address is local`)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("an address is known for local", () => {
  const hosts = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    "192.168.1.7",
    "lab-pc",
    "pc.local",
    "10.example.org",
    "172.32.0.1",
  ];
  const who = hosts.map((host) => reach(host).split(" ").pop());
  expect(who).toEqual(["computer", "computer", "computer", "network", "network", "network", "", ""]);
});

test("a link restores a run, edits and all, and its embed code shows the same", async ({ page, site }) => {
  await openApp(page, "./#maze=mouse:6x6:1&solver=dfs&step=7");
  await page.evaluate(() => {
    window.stage.send({ do: "set-mode", mode: "edit" });
    window.stage.send({ do: "flip-bit", bit: 3 });
    window.stage.send({ do: "seek", step: 7 });
    window.stage.send({ do: "rotate", quarters: 1 });
  });
  await expectStatus(page, { step: 7, edits: { unsaved: true } });
  await press(page, "Share");
  const link = await copy(page, "link");
  await expect(page).toHaveURL(link);
  await expectAccessible(page);
  const tag = await copy(page, "embed code");
  const { offscreen: _, unsaved, ...state } = await page.evaluate(() => window.stage.call("state"));
  expect([state.mode, unsaved]).toEqual(["edit", true]); // a copy is no save
  expect(JSON.parse(lampless("solve", link, "--json"))).toMatchObject({ maze: state.maze, solver: "dfs" });

  await test.step("the box keeps up with edits, even with one made as it is copied", async () => {
    const box = page.getByLabel("Text to copy");
    await page.evaluate(() => window.stage.send({ do: "flip-bit", bit: 4 }));
    await expect(page.getByText("The embed code has changed")).toBeVisible();
    await expect(box).not.toHaveValue(tag);
    await copy(page, "link");
    await box.selectText();
    await page.evaluate(() =>
      addEventListener("keydown", ({ key }) => key === "c" && window.stage.send({ do: "undo" })),
    );
    await page.keyboard.press("ControlOrMeta+c");
    const copied = await page.evaluate(async () => window.stage.call("readLink", await navigator.clipboard.readText()));
    expect(copied.state.file).toBe(state.file);
    await expectStatus(page, { edits: { unsaved: true } });
  });

  await page.goto("about:blank");
  await openApp(page, link);
  expect(await page.evaluate(() => window.stage.call("state"))).toEqual(state);

  await page.evaluate(
    (cut) => {
      location.href = cut;
      history.replaceState(null, "", "#"); // as the app itself may, before it hears of the change
    },
    link.slice(0, -20),
  );
  await expect(page.getByRole("alert")).toContainText("the link is cut short");
  await expectStatus(page, { step: 7 });

  site.pages.set("notes.html", `<!doctype html>${tag}`);
  await page.goto("notes.html");
  await page.locator("lampless-maze").evaluate((figure: LamplessMazeElement) => figure.ready);
  expect(await page.frames()[1]?.evaluate(() => window.stage.call("state"))).toEqual({ ...state, maze: "maze" });
});

test("a link's code is shown and not run, and its name stays text", async ({ page, site }) => {
  const pack = (text: string): string => deflateSync(text).toString("base64url");
  const name = "<img src=x>";
  const file = pack("+---+---+\n| S   G |\n+---+---+\n");
  await openApp(page, `./#v=1&maze=${encodeURIComponent(name)}&rev=0&file=${file}&code=${pack("// from afar")}&end`);
  await expect(page.getByText("an earlier revision")).toBeVisible();
  await expect(page).toHaveTitle(`${name} · Lampless`);
  await expect(page.getByText("// from afar")).toBeVisible();
  await expectStatus(page, { runs: [{ solver: "prover" }] });
  expect(site.requests.filter((path) => path.endsWith("/x"))).toEqual([]);
});

test("the app exports what the command does, and a page plays with the server off", async ({ page, site }, info) => {
  const address = "#maze=tower:3x3x2:1&solver=bfs&step=4";
  await openApp(page, `./${address}`);
  const picture = await page.getByRole("application").evaluate((it) => [it.clientWidth, it.clientHeight]);
  await press(page, "Share");
  const save = async (name: RegExp): Promise<string> => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    const path = info.outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  };
  const svg = readFileSync(await save(/^SVG/), "utf8");
  const [, width = "", height = ""] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  expect([width, height].map(Number)).toEqual(picture); // as it was before the panel took its room
  lampless("export", address, "--width", width, "--height", height, "-o", info.outputPath("command.svg"));
  const colors = (text: string) => text.match(/#[0-9a-f]{6}/g);
  expect(colors(svg)).toEqual(colors(readFileSync(info.outputPath("command.svg"), "utf8")));
  const gif = page.waitForEvent("download", (download) => download.suggestedFilename().endsWith(".gif"));
  const png = page.waitForEvent("download", (download) => download.suggestedFilename().endsWith(".png"));
  await page.evaluate(() => {
    for (const format of [2, 0]) document.querySelectorAll<HTMLElement>(".formats button")[format]?.click();
  });
  expect(readFileSync(await (await png).path()).readUInt32BE(16)).toBe(2 * Number(width));
  expect(readFileSync(await (await gif).path(), "latin1")).toMatch(/^GIF89a/);

  const pages = [await save(/^Web page/), info.outputPath("command.html")];
  lampless("export", address, "-o", info.outputPath("command.html"));
  await site.close();
  await page.context().setOffline(true);
  for (const path of pages) {
    await page.goto(pathToFileURL(path).href);
    await expect(page.getByRole("slider")).toHaveValue("4");
    await press(page, "Step forward");
    await expectStatus(page, { step: 5, runs: [{ solver: "bfs" }] });
  }

  await test.step("its edits are guarded, outlast a reload, and can be saved", async () => {
    await page.evaluate(() => window.stage.send({ do: "flip-bit", bit: 3 }));
    const saveEdits = page.getByRole("button", { name: "Save edits" });
    await expect(saveEdits).toBeVisible();
    expect(await reloadIsQuestioned(page)).toBe(true);
    await expect(saveEdits).toBeVisible();
    expect(await save(/^Save edits/)).toMatch(/edited\.tower$/);
    await expect(saveEdits).toBeHidden();
    expect(await reloadIsQuestioned(page)).toBe(false);
  });
});

test("a walk is exported as it stands, and the tag says that it cannot hold one", async ({ page }, info) => {
  await openApp(page, "./#maze=mouse:5x5:1&mode=play&walk=p");
  await press(page, "Share");
  await page.getByLabel("Put a still in the embed code").check();
  const [still] = await Promise.all([page.waitForEvent("download"), press(page, "Copy embed code")]);
  await expect(page.getByText("It cannot hold your walk")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `<img src="${still.suggestedFilename()}"`,
  );
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /^Web page/)]);
  await download.saveAs(info.outputPath("walk.html"));
  await page.goto(pathToFileURL(info.outputPath("walk.html")).href);
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expectStatus(page, { walking: true });
  await press(page, "Watch");
  await expectStatus(page, { runs: [{ solver: "prover" }] });
});
