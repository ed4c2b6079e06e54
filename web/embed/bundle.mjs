// The part of the site that serves other people's pages: the tag, its frame, the offline page, the league table and the lessons.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { withStills } from "../lesson/stills.mjs";

/** @param {import("esbuild").BuildOptions & { outdir: string }} site */
export async function bundleEmbed(site) {
  const web = join(import.meta.dirname, "..");
  const entryPoints = {
    lampless: "embed/define.ts",
    embed: "embed/frame.ts",
    export: "share/worker.ts",
    lesson: "lesson/lesson.ts",
  };
  await build({ ...site, entryPoints });
  for (const path of ["embed/embed.html", "embed/lampless.d.ts", "lesson/mazes"]) {
    cpSync(join(web, path), join(site.outdir, basename(path)), { recursive: true });
  }
  for (const name of ["lesson.html", "lesson-search.html", "lesson-explore.html"]) {
    writeFileSync(join(site.outdir, name), withStills(readFileSync(join(web, "lesson", name), "utf8"), site.outdir));
  }
  await bundleInline(site, "embed/offline");
  await bundleInline(site, "league/league");
}

/**
 * Makes one page of PATH.html and PATH.ts, for export.Player to fill.
 * @param {import("esbuild").BuildOptions & { outdir: string }} site
 * @param {string} path
 */
async function bundleInline(site, path) {
  const name = basename(path);
  // esbuild escapes any closing tag within a script or a style, so each can go in the page as it is.
  const { outputFiles } = await build({ ...site, entryPoints: [`${path}.ts`], write: false });
  const [script, style] = [".js", ".css"].map((end) => outputFiles?.find(({ path }) => path.endsWith(end))?.text);
  const licenses = readFileSync(join(site.outdir, "licenses.txt"), "utf8").replaceAll(/<(?=[/!])/g, "< ");
  const page = readFileSync(join(import.meta.dirname, "..", `${path}.html`), "utf8")
    .replace(`<link rel="stylesheet" href="${name}.css">`, () => `<style>${style}</style>`)
    .replace(' src="licenses.txt">', () => `>\n${licenses}`)
    .replace(`<script src="${name}.js"></script>`, () => `<script>${script}</script>`);
  writeFileSync(join(site.outdir, `${name}.html`), page);
}
