import { numeral } from "../parts/words";
import { h, setChildren } from "../stage/dom";
import type { Score } from "../stage/protocol";
import type { Task } from "./drafts";
import { link } from "./link";
import type { Run } from "./sandbox/messages";

type Column = [heading: string, cell: (run: Run) => HTMLElement];

const cell = (text: string, bad = false): HTMLElement => h("td", { class: bad && "solver-unsolved" }, text);
const moves = ({ outcome, toGoal, label }: Score): HTMLElement =>
  outcome === "solved" ? cell(numeral(toGoal)) : cell(label, true);

function check({ mistake }: Run): HTMLElement {
  if (!mistake) return cell("Passed");
  return cell(mistake.step ? `Step ${numeral(mistake.step)}` : "Failed", true);
}

const columns: Record<Task, Column[]> = {
  blind: [
    ["Yours", ({ result }) => moves(result)],
    ["Built-in", ({ rival }) => moves(rival)],
    ["With a map", ({ result }) => cell(result.shortest < 0 ? "none" : numeral(result.shortest))],
  ],
  search: [
    ["Expanded", ({ result }) => cell(numeral(result.expanded ?? 0))],
    ["Built-in", ({ rival }) => cell(numeral(rival.expanded ?? 0))],
    ["Check", check],
  ],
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

  add(run: Run, task: Task, watch: () => void): void {
    const maze = link(run.result.maze, watch);
    maze.ariaLabel = `Watch ${run.result.maze}`;
    setChildren(this.#head, h("th", {}, "Maze"), ...columns[task].map(([heading]) => h("th", {}, heading)));
    this.#rows.append(h("tr", {}, h("td", {}, maze), ...columns[task].map(([, cell]) => cell(run))));
    this.element.hidden = false;
  }
}
