import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** LAMPLESS_BROWSER, or else Chromium or Chrome on the PATH, or else Playwright's own. */
function findBrowser(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));
  return process.env.LAMPLESS_BROWSER ?? paths.find((path) => existsSync(path));
}

/** WebGL in software, and nothing from the network. */
export const softwareArgs = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

/** A test is over too soon to repay optimised WebAssembly, and a page is composed faster with no emulated GPU. */
const quickArgs = ["--js-flags=--liftoff-only", "--disable-gpu-compositing"];

export default defineConfig({
  projects: [
    { name: "unit", testMatch: "*.test.ts" }, // these need no browser
    { name: "browser", testDir: "test" },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: [["list"], [join(import.meta.dirname, "test/skips.ts")]],
  use: {
    viewport: { width: 900, height: 560 },
    deviceScaleFactor: 0.5, // a quarter of the pixels to render
    colorScheme: "dark",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [...softwareArgs, ...quickArgs],
    },
  },
});
