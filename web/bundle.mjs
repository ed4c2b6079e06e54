// Bundles the site's scripts and styles into dist/web, with the programs that build.sh has put in dist/wasm.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { drawAppStills } from "./app/bundle.mjs";
import { bundleEmbed } from "./embed/bundle.mjs";
import { bundleMark } from "./mark/bundle.mjs";
import { pack, program, version } from "./programs.mjs";
import { bundleSolver } from "./solver/bundle.mjs";

const here = import.meta.dirname;
const outdir = join(here, "../dist/web");
const wasm = program("lampless");
const wasmPath = `lampless.bin?v=${version(wasm)}`;
// This goes on beside the rest. Only the first is waited for by every visitor.
const packing = Promise.all([
  pack(wasm, join(outdir, "lampless.bin"), 6),
  ...["export", "mark", "solver/sandbox"].map((name) => pack(program(name), join(outdir, `${name}.bin`), 3)),
]);
const goroot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

/** @type {import("esbuild").BuildOptions & { outdir: string }} */
const site = {
  absWorkingDir: here,
  outdir,
  bundle: true,
  minify: true,
  format: "iife", // a classic script needs no CORS
  target: ["es2020", "safari16.4"], // an older browser can still read enough to say that it is too old
  alias: { wasm_exec: join(goroot, "lib/wasm/wasm_exec.js") },
  define: {
    WASM_PATH: JSON.stringify(wasmPath),
    WASM_BYTES: String(wasm.length),
  },
  logLevel: "warning",
};
await build({ ...site, entryPoints: { app: "app/main.ts" } });
await drawAppStills(site);
await bundleMark(site, await bundleSolver(site));
await bundleEmbed(site);
copyFileSync(join(here, "app/icon.svg"), join(outdir, "icon.svg"));
const page = readFileSync(join(here, "app/index.html"), "utf8");
writeFileSync(join(outdir, "index.html"), page.replace("WASM_PATH", wasmPath));
await packing;
