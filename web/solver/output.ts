import { capitalised, numeral } from "../parts/words";
import { type Child, h, setChildren, setText } from "../stage/dom";
import type { Verdict } from "../stage/protocol";
import { link } from "./link";
import { type Fault, maxLogLines } from "./sandbox/messages";
import { Table } from "./table";

/** How one run fared. `watch` shows the wrong step or, if none is to blame, the run. */
export interface Check {
  heading: string;
  marks: Verdict;
  watch?: (() => void) | undefined;
}

/** What came of the last Run: a sentence, a fault or a mistake, a table and the console. */
export class Output {
  /** Follows the step on screen. */
  readonly commentary = h("p", { class: "solver-commentary hint" });
  readonly table = new Table();
  readonly #sentence = h("p", { class: "solver-sentence" });
  readonly #fault = h("p", { class: "solver-fault" });
  readonly #checks = h("div");
  readonly #heuristic = h("p", { class: "solver-heuristic" });
  readonly #outdated = h("p", { class: "hint" });
  readonly #status = h(
    "div",
    { role: "status" },
    this.#outdated,
    this.#sentence,
    this.#fault,
    this.#checks,
    this.#heuristic,
  );
  readonly #log = h("pre", { role: "log", "aria-live": "off", "aria-label": "Console", tabindex: 0 });
  readonly element = h(
    "div",
    { class: "solver-output stack" },
    this.#status,
    this.commentary,
    this.table.element,
    this.#log,
  );

  clear(): void {
    for (const part of [this.#sentence, this.#fault, this.#checks, this.#heuristic, this.#log]) part.replaceChildren();
    this.table.clear();
    this.outdate("");
    this.#log.hidden = this.commentary.hidden = true;
  }

  /** Hides the score while the code or the maze is not the one that earned it. What went wrong stays, to be mended. */
  outdate(changed: "code" | "maze" | ""): void {
    this.element.classList.toggle("outdated", changed !== "");
    setText(this.#outdated, changed && `The ${changed} has changed since the last run. Run it again for a score.`);
  }

  say(...parts: Child[]): void {
    setChildren(this.#sentence, ...parts);
  }

  /** Tells of an error in the script. */
  fault({ message, line }: Fault, visit: (line: number) => void): void {
    setChildren(this.#fault, line ? link(`Line ${line}`, () => visit(line)) : null, ` ${message}`);
  }

  /** Tells how some runs fared in the check. */
  check(...checks: Check[]): void {
    const paragraph = ({ heading, marks: { fault, hint, step }, watch }: Check): HTMLElement =>
      h(
        "p",
        { class: fault ? "solver-check wrong" : "solver-check" },
        h("b", {}, heading),
        fault && ` ${capitalised(fault)}. ${hint} `,
        watch && link(step ? `Watch step ${numeral(step)}` : "Watch it", watch),
      );
    setChildren(this.#checks, ...checks.map(paragraph));
  }

  /** Tells of the reader's own heuristic. `show` shows where it is unsound. */
  heuristic(text: string, show?: () => void): void {
    setChildren(this.#heuristic, text, show && " ", show && link("Show where", show));
  }

  log(text: string): void {
    this.#log.hidden = false;
    this.#log.append(`${text}\n`);
    if (this.#log.childNodes.length > 2 * maxLogLines) this.#log.firstChild?.remove();
  }

  /** Scrolls to the news, which a phone has no room for, and to the console's last lines. */
  reveal(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
    if (this.#status.textContent) this.#status.scrollIntoView({ block: "nearest" });
  }
}
