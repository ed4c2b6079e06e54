// Draws the app's stills into the site's folder stills/: the first scene, which index.html shows at once, and the samples' thumbnails.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { drawStill } from "../stills.mjs";

/** The live picture's sizes in a window of 1280×800, and on a phone. */
const firstStills = {
  wide: { width: 888, height: 692, scale: 1 },
  sharp: { width: 888, height: 692, scale: 1.5 },
  narrow: { width: 380, height: 400, scale: 2 },
};

/** @param {import("esbuild").BuildOptions & { outdir: string }} site the options of the site's own scripts */
export async function drawAppStills(site) {
  const { outputFiles } = await build({ ...site, entryPoints: ["stage/protocol.ts"], format: "esm", write: false });
  /** @type {typeof import("../stage/protocol")} */
  const { firstScene, glimpses, samples } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`
  );
  const path = (/** @type {string} */ name) => join(site.outdir, "stills", name);
  for (const theme of ["dark", "light"]) {
    // It plays, so it marks no next probe.
    const scene = { theme, step: firstScene.step, layers: "none" };
    const files = Object.entries(firstStills).map(([name, size]) => {
      const file = path(`first-${theme}-${name}.png`);
      drawStill(file, firstScene.maze, { ...scene, ...size });
      return file;
    });
    // The program waits behind the still: on the link, and with no GPU for as long as an SVG takes to paint.
    execFileSync("go", ["run", "lampless/internal/jpeg", ...files], { cwd: import.meta.dirname });
  }
  for (const [i, { name }] of samples.entries()) {
    // Drawn small and enlarged, the close view has no words. Drawn large and shrunk, a whole maze is not crowded by its labels.
    const step = glimpses[i];
    const size = step ? { width: 150, height: 100, scale: 2 } : { width: 1500, height: 1000, scale: 0.2 };
    drawStill(path(`sample-${i}.png`), name, { ...size, ...(step ? { step } : {}), layers: "none" });
  }
}
