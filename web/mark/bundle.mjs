// Bundles the page "Mark a class".
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { program, version } from "../programs.mjs";
import { scriptText } from "../solver/bundle.mjs";

/**
 * @param {import("esbuild").BuildOptions & { outdir: string }} site the options of the site's own scripts
 * @param {Record<string, string>} sandbox the constants that the sandbox's modules need
 */
export async function bundleMark(site, sandbox) {
  await build({
    ...site,
    entryPoints: { mark: "mark/main.ts", "mark-judge": "mark/judge-worker.ts" },
    define: {
      ...site.define,
      ...sandbox,
      "import.meta.url": "location.href",
      SOLVER_FOLDER: '"solver/"',
      MARKING_FRAME_SCRIPT: await scriptText(site, "mark/sandbox/frame.ts"),
      JUDGE_PATH: JSON.stringify(`mark-judge.js?v=${version(program("mark"))}`),
    },
  });
  copyFileSync(join(import.meta.dirname, "mark.html"), join(site.outdir, "mark.html"));
}
