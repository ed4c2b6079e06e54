// A benchmark: it marks one class in the page and with lampless grade, and fails only if their marks are not the right ones.
// Run it with ./build.sh bench class. LAMPLESS_CLASS sets the number of hand-ins.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../test/harness";
import {
  aStarWith,
  chooseHandins,
  grade,
  press,
  progress,
  rightAStar,
  rowsIn,
  saveMarks,
  writeClass,
} from "../test/marking";

const size = Number(process.env.LAMPLESS_CLASS ?? 200);
const mazes = "grid:20x12:1-10";

/** The checker's own examples of A*. */
function examples(kind: "right" | "wrong"): Record<string, string>[] {
  const folder = join(import.meta.dirname, "../../solver/grade/testdata/handins", kind);
  const names = readdirSync(folder).filter((name) => name.startsWith("astar"));
  return names.map((name) => ({ [name]: readFileSync(join(folder, name), "utf8") }));
}

/** Half are right. One in a hundred loops for ever, and so takes its whole time limit in every maze. */
function student(i: number): [string, Record<string, string>] {
  const kind = i % 2 ? "wrong" : "right";
  const own = [{ "search.py": i % 2 ? aStarWith("closed.add(route[-1])", "pass") : rightAStar }, ...examples(kind)];
  const loop = { "search.py": aStarWith("closed = set()", "while True: pass") };
  return [`${kind} ${i}`, (i % 100 === 51 ? loop : own[(i >> 1) % own.length]) ?? {}];
}

test("marking a class", async ({ page, browser }) => {
  test.setTimeout(1_800_000);
  const folder = test.info().outputPath();
  const zip = writeClass(folder, Object.fromEntries(Array.from({ length: size }, (_, i) => student(i))));
  const [ours, theirs] = [join(folder, "page"), join(folder, "command")];

  let began = performance.now();
  execFileSync(grade[0], [grade[1], zip, "--on", mazes, "--as", "astar", "-o", theirs]);
  const command = (performance.now() - began) / 1000;

  // The sandbox's process ends with the marking, so each is read as it goes.
  const devtools = await browser.newBrowserCDPSession();
  const used = new Map<number, number>();
  const sampling = setInterval(async () => {
    for (const { id, cpuTime } of (await devtools.send("SystemInfo.getProcessInfo")).processInfo) used.set(id, cpuTime);
  }, 500);
  began = performance.now();
  await page.goto(`mark.html#on=${mazes}`);
  await chooseHandins(page, zip);
  await press(page, "Mark");
  await expect(progress(page)).toContainText(/passed|Stopped/, { timeout: 0 });
  clearInterval(sampling);
  await saveMarks(page, ours);
  const seconds = (performance.now() - began) / 1000;

  const rows = rowsIn(ours);
  expect(rows).toEqual(rowsIn(theirs));
  const full = Object.keys(rows).filter((name) => /^(\d+),\1,/.test(rows[name] ?? ""));
  expect(full.map((name) => name.split(" ")[0])).toEqual(Array(Math.ceil(size / 2)).fill("right"));
  const processor = [...used.values()].reduce((a, b) => a + b);
  console.log(
    `${size} hand-ins on ${mazes} and the traps: the page ${seconds.toFixed(0)} s (${processor.toFixed(0)} s of processor time), ` +
      `lampless grade ${command.toFixed(0)} s, ratio ${(seconds / command).toFixed(1)}`,
  );
});
