import { numeral } from "../parts/words";
import { type Child, h, setChildren } from "../stage/dom";
import { type Fault, maxLogLines, type Run, type Score } from "./sandbox/messages";

/** What came of the last Run: a sentence, a fault, a table and the console. */
export class Output {
  /** Follows the step on screen. */
  readonly commentary = h("p", { class: "solver-commentary hint" });
  readonly #sentence = h("p");
  readonly #fault = h("p", { class: "solver-fault" });
  readonly #rows = h("tbody");
  readonly #table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...["Maze", "Yours", "Built-in", "With a map"].map((text) => h("th", {}, text)))),
    this.#rows,
  );
  readonly #log = h("pre", { role: "log", "aria-live": "off", "aria-label": "Console", tabindex: 0 });
  readonly element = h(
    "div",
    { class: "solver-output stack" },
    h("div", { role: "status" }, this.#sentence, this.#fault),
    this.commentary,
    this.#table,
    this.#log,
  );

  clear(): void {
    for (const part of [this.#sentence, this.#fault, this.#rows, this.#log]) part.replaceChildren();
    this.#table.hidden = this.#log.hidden = this.commentary.hidden = true;
  }

  say(...parts: Child[]): void {
    setChildren(this.#sentence, ...parts);
  }

  fault({ message, line }: Fault, visit: (line: number) => void): void {
    setChildren(this.#fault, line ? link(`Line ${line}`, () => visit(line)) : null, ` ${message}`);
  }

  row({ result, rival }: Run, watch: () => void): void {
    const maze = link(result.maze, watch);
    maze.ariaLabel = `Watch ${result.maze}`;
    const cell = (run: Score): HTMLElement =>
      h(
        "td",
        { class: run.outcome !== "solved" && "solver-unsolved" },
        run.outcome === "solved" ? numeral(run.toGoal) : run.label,
      );
    const shortest = h("td", {}, result.shortest < 0 ? "none" : numeral(result.shortest));
    this.#rows.append(h("tr", {}, h("td", {}, maze), cell(result), cell(rival), shortest));
    this.#table.hidden = false;
  }

  log(text: string): void {
    this.#log.hidden = false;
    this.#log.append(`${text}\n`);
    if (this.#log.childNodes.length > 2 * maxLogLines) this.#log.firstChild?.remove();
  }

  /** Shows the console's last lines. Doing so for each line would cost a layout each. */
  scrollLog(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}

export function link(text: string, onclick: () => void): HTMLButtonElement {
  return h("button", { type: "button", class: "solver-link", onclick }, text);
}
