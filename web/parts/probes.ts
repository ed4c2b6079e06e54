import "./probes.css";
import { h, setChildren } from "../stage/dom";
import type { Probes } from "../stage/protocol";
import type { Stage } from "../stage/stage";

/** The moves that are left at the walker, with its solver's points for them. */
export function probes(stage: Stage): HTMLElement {
  const element = h("div", { class: "probes" });
  stage.watch(
    ({ probes }) => probes,
    (probes) => {
      const note = probes?.note ?? "Pause, with Thinking on, to see the probes that are left.";
      setChildren(element, probes && table(probes), h("p", { class: "hint" }, note));
    },
  );
  return element;
}

function table({ rows, nextRow, nextColumn }: Probes): HTMLElement {
  const cell = (text: string, row: number, column: number): HTMLElement => {
    if (row === 0 || column === 0) return h("th", { scope: row === 0 ? "col" : "row" }, text);
    return h("td", { "aria-current": row === nextRow && column === nextColumn && "true" }, text);
  };
  const lines = (rows ?? []).map((row, i) => h("tr", {}, ...(row ?? []).map((text, j) => cell(text, i, j))));
  return h("table", { "aria-label": "Probes left" }, ...lines);
}
