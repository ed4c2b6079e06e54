// The marks, a row for each hand-in and search.

import { h, setChildren } from "../stage/dom";
import type { Marked, Plan } from "../stage/protocol";
import { detail } from "./detail";
import type { Judge } from "./judge";

const meanings: Record<string, string> = {
  route: "Mazes with a legal route",
  best: "Mazes with a route as good as the search promises",
  order: "Mazes that were expanded in the right order, or in which an explorer did not plan afresh",
  expanded: "Expansions in all the mazes",
  par_expanded: "The built-in explorer's expansions in all the mazes",
  moves: "Moves, in the mazes that the built-in solver escaped too",
  par: "The built-in solver's moves in those mazes",
};

interface Row {
  name: string;
  search: string;
  element: HTMLTableRowElement;
}

export class Table {
  readonly element: HTMLTableElement;
  readonly #judge: Judge;
  readonly #several: boolean;
  readonly #width: number;
  /** By student and search. */
  readonly #rows: Row[][];
  /** The row that is open, of which there is one, since each figure is a program of its own. */
  #open: { row: Row; life: AbortController } | undefined;

  constructor(judge: Judge, { students, searches, columns }: Plan) {
    this.#width = (columns?.length ?? 0) + 3;
    this.#judge = judge;
    this.#several = (searches?.length ?? 0) > 1;
    this.#rows = (students ?? []).map((name) => (searches ?? []).map((search) => ({ name, search, element: h("tr") })));
    const heading = (text: string, kind: string, title?: string): HTMLElement =>
      h("th", { scope: "col", class: kind, title }, text);
    const headings = h(
      "tr",
      {},
      heading("Hand-in", "name"),
      heading("Passed", "passed", "Mazes in which nothing was wrong"),
      ...(columns ?? []).map((name) => heading(name.replace("_", " "), "part", meanings[name])),
      heading("First fault", "fault"),
    );
    const body = h("tbody", {}, ...this.#rows.flat().map(({ element }) => element));
    this.element = h("table", { "aria-label": "Marks" }, h("thead", {}, headings), body);
    for (const student of this.#rows.keys()) this.showWaiting(student, "");
  }

  showWaiting(student: number, text: string): void {
    for (const row of this.#rows[student] ?? []) {
      row.element.className = "waiting";
      setChildren(
        row.element,
        h("th", { scope: "row", class: "name" }, ...this.#name(row)),
        h("td", { colspan: this.#width - 1 }, text),
      );
    }
  }

  showMarks(student: number, marks: Marked[]): void {
    for (const [search, row] of (this.#rows[student] ?? []).entries()) {
      const mark = marks[search];
      if (!mark) continue;
      const opener = h("button", { type: "button", "aria-expanded": "false" }, ...this.#name(row, mark.late));
      row.element.className = mark.unmarked ? "unmarked" : mark.passed === mark.total ? "right" : "wrong";
      setChildren(
        row.element,
        h("th", { scope: "row", class: "name" }, opener),
        h("td", { class: "passed" }, mark.unmarked ? "Not marked" : `${mark.passed} of ${mark.total}`),
        ...(mark.counts ?? []).map((text) => h("td", { class: "part" }, text)),
        h("td", { class: "fault" }, mark.unmarked || mark.first_fault || mark.unjudged),
      );
      row.element.onclick = (event) => {
        // A drag over the text is for copying it.
        if (!opener.contains(event.target as Node) && getSelection()?.toString()) return;
        void this.#toggle(row, opener, mark, () => this.#judge.call("feedback", student, search));
      };
    }
  }

  /** Shows only the rows of some names, or with none, all. */
  filter(names?: string[]): void {
    for (const { name, element } of this.#rows.flat()) element.hidden = names !== undefined && !names.includes(name);
    if (this.#open?.row.element.hidden) this.close();
  }

  close(): void {
    this.#open?.life.abort();
    this.#open = undefined;
  }

  #name({ name, search }: Row, late = false): HTMLElement[] {
    const notes = [this.#several && search, late && "late"].filter(Boolean).join(", ");
    return [h("bdi", {}, name), ...(notes ? [h("small", {}, ` ${notes}`)] : [])];
  }

  async #toggle(
    row: Row,
    opener: Element,
    mark: Marked,
    feedback: () => Promise<[string, Uint8Array<ArrayBuffer>]>,
  ): Promise<void> {
    const wasOpen = this.#open?.row === row;
    this.close();
    if (wasOpen) return;
    const life = new AbortController();
    this.#open = { row, life };
    const cell = h("td", { colspan: this.#width });
    const below = h("tr", { class: "below" }, cell);
    opener.setAttribute("aria-expanded", "true");
    row.element.after(below);
    life.signal.addEventListener("abort", () => {
      opener.setAttribute("aria-expanded", "false");
      below.remove();
    });
    const [page, trace] = await feedback();
    if (life.signal.aborted) return;
    cell.append(detail(mark, page, trace, life.signal));
    below.scrollIntoView({ block: "nearest" });
    row.element.scrollIntoView({ block: "nearest" });
  }
}
