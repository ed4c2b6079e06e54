// Bundles the "Your solver" panel into the site's folder solver/.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { program, version } from "../programs.mjs";

/**
 * Returns the constants by which another script can load the sandbox too.
 * @param {import("esbuild").BuildOptions & { outdir: string }} site the options of the site's own scripts
 */
export async function bundleSolver(site) {
  const outdir = join(site.outdir, "solver");
  const sandbox = {
    SANDBOX_PATH: JSON.stringify(`sandbox.bin?v=${version(program("solver/sandbox"))}`),
    PYTHON: JSON.stringify(await bundlePython(site, outdir)),
  };
  await build({
    ...site,
    entryPoints: ["solver/panel.ts"],
    outdir,
    format: "esm",
    loader: { ".py": "text" },
    define: {
      ...sandbox,
      SOLVER_FOLDER: '""',
      FRAME_SCRIPT: await scriptText(site, "solver/sandbox/frame.ts"),
      WORKER_SCRIPT: await scriptText(site, "solver/sandbox/worker.ts"),
    },
  });
  return sandbox;
}

/**
 * The sandbox has no network, so its scripts travel as text.
 * @param {import("esbuild").BuildOptions} site
 * @param {string} path
 */
export async function scriptText(site, path) {
  const { outputFiles } = await build({ ...site, entryPoints: [path], write: false });
  return JSON.stringify(withOwnGlobals(outputFiles[0]?.text ?? ""));
}

/**
 * Writes all of Python as one gzipped file, and returns what ambient.d.ts says of it.
 * @param {import("esbuild").BuildOptions} site
 * @param {string} outdir
 */
async function bundlePython(site, outdir) {
  const { outputFiles } = await build({
    ...site,
    entryPoints: ["solver/sandbox/python-main.ts"],
    write: false,
    loader: { ".py": "text" },
    external: ["node:*", "ws"], // which Pyodide imports only under Node
    define: { "import.meta.url": '"https://python.invalid/"' },
  });
  const script = outputFiles[0]?.contents ?? new Uint8Array();
  const part = (/** @type {string} */ name) => readFileSync(join(import.meta.dirname, "../node_modules/pyodide", name));
  const [wasm, library] = [part("pyodide.asm.wasm"), part("python_stdlib.zip")];
  const packed = gzipSync(Buffer.concat([script, wasm, library]));
  writeFileSync(join(outdir, "python.bin"), packed);
  const sizes = { packed: packed.length, script: script.length, wasm: wasm.length, library: library.length };
  return { path: `python.bin?v=${version(packed)}`, ...sizes };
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
