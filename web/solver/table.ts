import { capitalised, numeral } from "../parts/words";
import { h, setChildren } from "../stage/dom";
import type { Score } from "../stage/protocol";
import type { Task } from "./drafts";
import { link } from "./link";
import type { Maze, Run } from "./sandbox/messages";
import { markNames } from "./scores";

type Column = [heading: string, cell: HTMLElement];

const cell = (text: string, bad = false): HTMLElement => h("td", { class: bad && "solver-unsolved" }, text);
const moves = ({ outcome, toGoal, label }: Score): HTMLElement =>
  outcome === "solved" ? cell(numeral(toGoal)) : cell(label, true);

function mark(earned: boolean): HTMLElement {
  const sign = h("span", { role: "img", "aria-label": earned ? "yes" : "no" }, earned ? "✓" : "✗");
  return h("td", { class: earned ? "solver-earned" : "solver-unsolved" }, sign);
}

const marked = (run: Run): Column[] => [
  ["Expanded", cell(run.marks.uncounted ? "–" : numeral(run.result.expanded ?? 0))],
  ["Built-in", cell(numeral(run.rival.expanded ?? 0))],
  ...markNames(run).map((name): Column => [capitalised(name), mark(run.marks[name])]),
];

const columns: Record<Task, (run: Run) => Column[]> = {
  blind: ({ result, rival }) => [
    ["Yours", moves(result)],
    ["Built-in", moves(rival)],
    ["With a map", cell(result.shortest < 0 ? "none" : numeral(result.shortest))],
  ],
  search: marked,
  explore: marked,
};

/** The runs of "Run on twenty", a row each. */
export class Table {
  readonly #head = h("tr");
  readonly #rows = h("tbody");
  readonly element = h("table", {}, h("thead", {}, this.#head), this.#rows);

  clear(): void {
    this.#rows.replaceChildren();
    this.element.hidden = true;
  }

  add({ name, about }: Maze, run: Run, task: Task, watch: () => void): void {
    const maze = link(name.replace(":mud-optional", ""), watch);
    maze.ariaLabel = `Watch ${name}`;
    maze.title = about ?? "";
    const cells = columns[task](run);
    setChildren(this.#head, h("th", {}, "Maze"), ...cells.map(([heading]) => h("th", {}, heading)));
    this.#rows.append(h("tr", {}, h("td", {}, maze), ...cells.map(([, cell]) => cell)));
    this.element.hidden = false;
  }
}
