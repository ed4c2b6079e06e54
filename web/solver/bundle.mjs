// Bundles the "Your solver" panel into the site's folder solver/, where build.sh has put the sandbox's WASM.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** @param {import("esbuild").BuildOptions & { outdir: string }} site the options of the site's own scripts */
export async function bundleSolver(site) {
  const outdir = join(site.outdir, "solver");
  const wasm = readFileSync(join(outdir, "sandbox.wasm"));
  /** The sandbox has no network, so its scripts travel as text. @param {string} path */
  const text = async (path) => {
    const { outputFiles } = await build({ ...site, entryPoints: [path], write: false });
    return JSON.stringify(withOwnGlobals(outputFiles[0]?.text ?? ""));
  };
  await build({
    ...site,
    entryPoints: ["solver/panel.ts"],
    outdir,
    format: "esm",
    define: {
      FRAME_SCRIPT: await text("solver/sandbox/frame.ts"),
      WORKER_SCRIPT: await text("solver/sandbox/worker.ts"),
      SANDBOX_PATH: JSON.stringify(`sandbox.wasm?v=${createHash("sha256").update(wasm).digest("hex").slice(0, 12)}`),
    },
  });
}

/**
 * A student's script shares its worker's global scope, where a `let performance` or a `function Map`
 * would hide the real one. So a script takes the standard globals that it names before that can happen.
 * @param {string} script
 */
function withOwnGlobals(script) {
  const words = new Set(script.match(/\w+/g));
  const names = Object.getOwnPropertyNames(globalThis).filter((name) => words.has(name));
  return `{const{${names.join()}}=self;${script}}`;
}
