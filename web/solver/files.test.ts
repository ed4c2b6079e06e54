import { expect, test } from "@playwright/test";
import { readSolver } from "./files";

const read = (name: string, text: BlobPart) => readSolver(new File([text], name));

test("a file says its language and its task", async () => {
  expect(await read("Search (1).PY", "\ufeffdef search(p: Problem):\r\n  pass")).toEqual({
    code: "def search(p: Problem):\n  pass",
    language: "python",
    task: "search",
  });
  for (const [name, code, task] of [
    ["search.py", "def aStarSearch(problem, heuristic):", "search"],
    ["solver.py", "def solve(walker):", "blind"],
    ["maze.py", "maze = [[0, 1]]\ndef search(maze, start):\ndef solve(maze):", undefined],
    ["search.js", "function search(problem) {}", "search"],
    ["solver.js", "move(0)", "blind"],
  ] as const) {
    expect((await read(name, code)).task, code).toBe(task);
  }
});

test("a notebook is its cells of code", async () => {
  const cells = [
    { cell_type: "markdown", source: "Prose" },
    { cell_type: "code", source: ["!ls\n", "x = 1\n"] },
    { cell_type: "code", source: "y = 2" },
  ];
  const { code } = await read("a.ipynb", JSON.stringify({ cells }));
  expect(code).toBe("# %% cell 2\n!ls\nx = 1\n\n# %% cell 3\ny = 2\n");
});

test("what is no solver is refused with its cause", async () => {
  await expect(read("a.ipynb", "{}")).rejects.toThrow("not a notebook");
  await expect(read("a.py", new Uint8Array([0xff, 0xfe, 0x61, 0]))).rejects.toThrow("save it as UTF-8");
  await expect(read("a.pdf", "")).rejects.toThrow(".py, .ipynb or .js");
  await expect(read("a.py", "x".repeat(2e6))).rejects.toThrow("past the limit");
});
