// Draws the app's stills into the site's folder stills/: the first scene, which index.html shows at once, and the samples' thumbnails.
import { join } from "node:path";
import { build } from "esbuild";
import { drawStill } from "../stills.mjs";

/** @param {import("esbuild").BuildOptions & { outdir: string }} site the options of the site's own scripts */
export async function drawAppStills(site) {
  const { outputFiles } = await build({ ...site, entryPoints: ["stage/protocol.ts"], format: "esm", write: false });
  /** @type {typeof import("../stage/protocol")} */
  const { firstScene, samples } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`
  );
  const path = (/** @type {string} */ name) => join(site.outdir, "stills", name);
  for (const theme of ["dark", "light"]) {
    // The live picture's sizes in a window of 1280×800, and on a phone.
    drawStill(path(`first-${theme}.svg`), firstScene.maze, { theme, step: firstScene.step, width: 900, height: 692 });
    drawStill(path(`first-${theme}-narrow.svg`), firstScene.maze, {
      theme,
      step: firstScene.step,
      width: 380,
      height: 380,
    });
  }
  for (const [i, { name }] of samples.entries()) {
    // Drawn large and shrunk, the whole maze shows and its labels do not crowd it.
    drawStill(path(`sample-${i}.png`), name, { width: 1500, height: 1000, scale: 0.2, layers: "none" });
  }
}
