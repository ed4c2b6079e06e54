import { defineConfig } from "@playwright/test";
import tests, { softwareArgs } from "../playwright.config";

const { projects: _, ...common } = tests;

export default defineConfig(common, {
  testDir: ".",
  outputDir: "../test-results",
  timeout: 900_000,
  workers: 1,
  use: {
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1,
    launchOptions: { ...tests.use?.launchOptions, args: softwareArgs },
  },
});
