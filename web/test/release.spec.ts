import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, openApp, test } from "./harness";

test("a release, unpacked elsewhere, solves, exports and serves", async ({ page }, info) => {
  const run = (cwd: string, program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd, encoding: "utf8" });
  const [clone, elsewhere] = [join(import.meta.dirname, "../.."), info.outputPath()];
  const target = run(clone, "go", "env", "GOOS", "GOARCH").trim().replace(/\s+/, "/");
  const archive = run(clone, "go", "run", "./internal/release", "-o", elsewhere, target).match(
    /lampless-(?!site)\S+(?= \()/,
  );
  run(elsewhere, "tar", "xf", String(archive));
  const lampless = join(elsewhere, "lampless/lampless");

  expect(run(elsewhere, lampless, "solve", "tower:4x4x2:1")).toContain("solved");
  run(elsewhere, lampless, "export", "tower:4x4x2:1", "-o", "run.svg");
  expect(readFileSync(join(elsewhere, "run.svg"), "utf8")).toMatch(/^<svg/);
  const zip = readFileSync(join(elsewhere, "lampless-site.zip"), "latin1");
  for (const name of ["lampless.js", "lampless.bin", "licenses.txt"]) expect(zip.includes(name), name).toBe(true);
  const licenses = readFileSync(join(elsewhere, "lampless/licenses.txt"), "utf8");
  for (const work of [
    "Go's runtime",
    "spf13/cobra",
    "ebiten",
    "@codemirror/view",
    "Bigelow & Holmes",
    "pyodide",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
  ]) {
    expect(licenses.includes(work), work).toBe(true);
  }

  const server = spawn(lampless, ["serve", "--port", "0"], { cwd: elsewhere });
  try {
    const address = String(/http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data"))));
    const [wasm] = await Promise.all([page.waitForResponse(/lampless\.bin/), openApp(page, address)]);
    expect(Number(wasm.headers()["content-length"])).toBeLessThan(4_500_000);
  } finally {
    server.kill();
  }
});
