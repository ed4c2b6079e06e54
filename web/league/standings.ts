// The table itself.
import { h } from "../stage/dom";
import type { Row, Table } from "../stage/protocol";

/** With no more rows than these, all are in sight at once. */
const fewRows = 15;

interface Standings {
  element: HTMLElement;
  /** Shows which row is being replayed. */
  mark(row: Row, scroll: boolean): void;
  focus(): void;
}

export function standings(table: Table, choose: (row: Row) => void): Standings {
  const explores = table.sense > 0;
  const lines = new Map((table.rows ?? []).map((row) => [row, line(row)]));
  let marked: HTMLElement | undefined;

  function line(row: Row): HTMLElement {
    return h(
      "tr",
      { class: row.builtIn && "built-in", onclick: () => choose(row) },
      h("td", { class: "rank" }, `${row.tied ? "=" : ""}${row.rank}`),
      h(
        "th",
        { scope: "row" },
        h("button", { type: "button" }, h("bdi", {}, row.name), row.builtIn && h("small", {}, "built in")),
      ),
      h("td", { class: row.solved < table.total && "short" }, `${row.solved}`),
      h("td", {}, percent(row.cost)),
      explores && h("td", {}, percent(row.expanded)),
    );
  }

  const find = h("input", { type: "text", placeholder: "Find a row", "aria-label": "Find a row" });
  find.oninput = () => {
    const wanted = find.value.trim().toLowerCase();
    for (const [row, element] of lines) element.hidden = !row.builtIn && !row.name.toLowerCase().includes(wanted);
  };
  const headings = ["Rank", "Solver", "Solved", table.measure === "cost" ? "Cost" : "Moves", explores && "Expanded"];
  const element = h(
    "section",
    { class: "standings", "aria-label": "Standings" },
    h("h1", {}, "League table"),
    h("p", {}, table.rule, " Choose a row to see its race."),
    lines.size > fewRows && find,
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...headings.map((text) => text && h("th", { scope: "col" }, text)))),
      h("tbody", {}, ...lines.values()),
    ),
  );
  element.addEventListener("keydown", (event) => event.stopPropagation()); // which would work the picture
  return {
    element,
    mark(row, scroll) {
      marked?.removeAttribute("aria-current");
      marked = lines.get(row);
      marked?.setAttribute("aria-current", "true");
      if (scroll) marked?.scrollIntoView({ block: "nearest" });
    },
    focus: () => marked?.querySelector("button")?.focus(),
  };
}

function percent(share: number): string {
  return share ? `${share.toLocaleString("en", { minimumFractionDigits: 1 })}%` : "–";
}
