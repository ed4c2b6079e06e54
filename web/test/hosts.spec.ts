// The pages in hosts/ are what each tool made of its recipe in docs/hosts.md.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { hello } from "../embed/messages";
import { frameOf, shown, test, tinyMaze } from "./figures";
import { expect } from "./harness";
import { type Server, siteFolder } from "./server";

const read = (...path: string[]): string => readFileSync(join(import.meta.dirname, ...path), "utf8");
const island = read("../lesson/mazes/island.txt");

/** Stands in for embed.html, and shows the maze that it is given. All that a host can spoil comes before that. */
const echo = `<!doctype html><pre></pre><script>
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    if (data.type === "open") document.querySelector("pre").textContent = new TextDecoder().decode(data.file.data);
  };
  parent.postMessage("${hello}", "*", [port2]);
</script>`;

function installEcho(host: Server, folder: string): void {
  host.pages.set(`${folder}lampless.js`, readFileSync(join(siteFolder, "lampless.js")));
  host.pages.set(`${folder}embed.html`, echo);
}

async function expectMazes(page: Page, mazes: string[]): Promise<void> {
  for (const [i, maze] of mazes.entries()) {
    const figure = page.locator("lampless-maze").nth(i);
    await figure.scrollIntoViewIfNeeded();
    const given = async () => (await figure.locator("iframe").contentFrame().locator("pre").textContent())?.trim();
    await expect.poll(given).toBe(maze.trim());
  }
  await expect(page.locator("pre:visible")).toHaveCount(0);
}

for (const [tool, path, assets] of [
  ["mkdocs", "week3/index.html", ""],
  ["jekyll", "week3/index.html", ""],
  ["sphinx", "index.html", "_static/"],
  ["pandoc", "week3.html", ""],
] as const) {
  test(`the page that ${tool} made shows its two mazes, and nothing else of them`, async ({ page, host }) => {
    installEcho(host, `${assets}lampless/`);
    host.pages.set(`${assets}mazes/island.txt`, island);
    host.pages.set(path, read(`hosts/${tool}.html`).replaceAll("/algorithms/", new URL(host.url).pathname));
    await page.goto(host.url + path.replace("index.html", ""));
    await expectMazes(page, [tinyMaze, island]);
  });
}

test("a maze survives what Markdown and editors make of it, or says why not", async ({ page, notes, site }) => {
  site.pages.set("embed.html", echo);
  const fromEditor = tinyMaze.replaceAll("\n", "<br>").replaceAll(" ", "&nbsp;");
  await notes(`<p><lampless-maze></p><pre>${tinyMaze}</pre><p></lampless-maze></p>
    <p>Text <lampless-maze></p><pre><code>${fromEditor}</code></pre>`);
  await expectMazes(page, [tinyMaze, tinyMaze]);

  for (const spoilt of ["<pre>###<h3></h3><p>#S#</pre>", "</p><p>+---+ | S |</p><p>"]) {
    await notes(`<${spoilt.startsWith("<pre") ? "div" : "p"}><lampless-maze>${spoilt}</lampless-maze></p>`);
    await expect(page.getByRole("alert")).toContainText("Put it in a <pre>");
  }
});

test("what cannot be found is named by its whole address", async ({ page, host }) => {
  installEcho(host, "lampless/");
  const figure = '<lampless-maze src="mazes/island.txt"></lampless-maze>';
  host.pages.set("week3/index.html", `<script src="../lampless/lampless.js"></script>${figure}`);
  await page.goto(`${host.url}week3/`);
  await expect(page.getByRole("alert")).toContainText(`${host.url}week3/mazes/island.txt`);

  const script = readFileSync(join(siteFolder, "lampless.js"), "utf8");
  host.pages.set("index.html", `<meta charset="utf-8"><script>${script}</script><lampless-maze></lampless-maze>`);
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText(`${host.url}embed.html did not load. lampless.js was copied`);
});

test("a host may drop .html, forbid gamepads and have the guide's policy, and sends under 3.3 MB", async ({
  page,
  notes,
  site,
  host,
}) => {
  site.cleanUrls = true;
  site.headers["Content-Security-Policy"] =
    /^Content-Security-Policy: (.*)$/m.exec(read("../../docs/embedding.md"))?.[1] ?? "!";
  host.headers["Permissions-Policy"] = "gamepad=()";
  host.headers["Content-Security-Policy"] = `default-src 'none'; script-src ${site.url}; frame-src ${site.url}`;
  const sizes: Promise<number>[] = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes().then((it) => it.responseBodySize)));
  await notes('<lampless-maze id="figure" maze="mouse:4x4:1" step="2"></lampless-maze>');
  await page.evaluate(() => figure.ready);
  expect(await shown(page)).toMatchObject({ maze: { name: "mouse:4x4:1" }, step: 2 });
  const sent = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  expect(sent).toBeGreaterThan(2_500_000);
  expect(sent).toBeLessThan(3_300_000); // the WASM at its limit, packed, and the page round it

  const [app] = await Promise.all([page.waitForEvent("popup"), frameOf(page).getByRole("link").click()]);
  await expect(app.getByRole("slider", { name: "Step" })).toHaveValue("2");
});

test("in reveal.js a clicker turns the slide after a click on the figure", async ({ page, site }) => {
  for (const name of ["reveal.js", "reveal.css"]) {
    site.pages.set(`node_modules/reveal.js/dist/${name}`, read("../node_modules/reveal.js/dist", name));
  }
  site.pages.set("slides.html", read("hosts/reveal.html").replace("lampless/", ""));
  await page.setViewportSize({ width: 500, height: 380 });
  await page.goto("slides.html");
  await page.locator("lampless-maze").evaluate((it: LamplessMazeElement) => it.ready.then(() => it.pause()));
  await frameOf(page).getByRole("application").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator("section.present")).toHaveText("Questions?");
  await page.keyboard.press("PageUp");
  await expect(page.locator("section.present")).toContainText("In the dark");
});

test("an exported page plays in Jupyter's frame and sandbox", async ({ page, host }, info) => {
  const file = info.outputPath("flood.html");
  execFileSync(join(siteFolder, "../lampless"), ["export", "mouse:8x8:3", "--solver", "flood", "-o", file]);
  host.pages.set("flood.html", readFileSync(file));
  host.pages.set("index.html", read("hosts/jupyter.html"));
  host.headers["Content-Security-Policy"] = "sandbox allow-scripts";
  await page.goto(host.url);
  await frameOf(page).waitForFunction(() => (window.stage?.status?.step ?? 0) > 1);
});
