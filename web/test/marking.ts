// Drives the page "Mark a class", and `lampless grade` beside it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { siteFolder } from "./server";

export const rightAStar = readFileSync(join(import.meta.dirname, "astar.py"), "utf8");

/** The right A* with some of its text replaced. */
export function aStarWith(old: string, replacement: string): string {
  if (!rightAStar.includes(old)) throw new Error(`astar.py no longer has ${old}`);
  return rightAStar.replace(old, () => replacement);
}

/** Writes a class as Moodle packs it, with each student's files by name, and returns the zip's path. */
export function writeClass(folder: string, students: Record<string, Record<string, string>>): string {
  const folders = Object.entries(students).map(([student, files], i) => {
    const own = join(folder, "class", `${student}_${1000 + i}_assignsubmission_file`);
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(own, name)), { recursive: true });
      writeFileSync(join(own, name), text);
    }
    return own;
  });
  const zip = join(folder, "AI-Homework 2.zip");
  execFileSync("python3", ["-m", "zipfile", "-c", zip, ...folders]);
  return zip;
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
export const progress = (page: Page): Locator => page.getByRole("region", { name: "Results" }).getByRole("status");

export async function chooseHandins(page: Page, path: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a zip")]);
  await chooser.setFiles(path);
}

/** Presses a button that saves the marks, and unpacks them into a folder. */
export async function saveMarks(page: Page, folder: string, button = "Save marks"): Promise<void> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  execFileSync("python3", ["-m", "zipfile", "-e", await download.path(), folder]);
}

export const grade = [join(siteFolder, "../tools/lampless"), "grade"] as const;

/** The lines of marks.csv in a folder, each under the name of its row. */
export function rowsIn(folder: string): Record<string, string> {
  const lines = readFileSync(join(folder, "marks.csv"), "utf8").trim().split(/\r?\n/);
  return Object.fromEntries(lines.map((line) => line.split(/,(.*)/, 2)));
}
