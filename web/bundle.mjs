// Bundles the site's scripts and styles into dist/web, where build.sh has put the WASM.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { drawAppStills } from "./app/bundle.mjs";
import { bundleEmbed } from "./embed/bundle.mjs";
import { bundleMark } from "./mark/bundle.mjs";
import { packProgram, version } from "./programs.mjs";
import { bundleSolver } from "./solver/bundle.mjs";

/** Each becomes NAME.js, and NAME.css if it imports styles. They are classic scripts, which need no CORS. */
const scripts = {
  app: "app/main.ts",
};

/** Copied as they are. */
const files = ["app/index.html", "app/icon.svg"];

const here = import.meta.dirname;
const outdir = join(here, "../dist/web");
const wasm = readFileSync(join(outdir, "lampless.wasm"));
// This goes on beside the rest. Only the first is waited for by every visitor.
const packing = Promise.all([
  packProgram(join(outdir, "lampless.wasm"), 6),
  packProgram(join(outdir, "export.wasm"), 3),
  packProgram(join(outdir, "solver/sandbox.wasm"), 3),
]);
const goroot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

/** @type {import("esbuild").BuildOptions & { outdir: string }} */
const site = {
  absWorkingDir: here,
  entryPoints: scripts,
  outdir,
  bundle: true,
  minify: true,
  format: "iife",
  target: ["es2020", "safari16.4"], // an older browser can still read enough to say that it is too old
  alias: { wasm_exec: join(goroot, "lib/wasm/wasm_exec.js") },
  define: {
    WASM_PATH: JSON.stringify(`lampless.wasm?v=${version(wasm)}`),
    WASM_BYTES: String(wasm.length),
  },
  logLevel: "warning",
};
await build(site);
await drawAppStills(site);
await bundleMark(site, await bundleSolver(site));
await bundleEmbed(site);
for (const file of files) copyFileSync(join(here, file), join(outdir, basename(file)));
await packing;
