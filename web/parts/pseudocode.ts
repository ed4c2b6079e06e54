import "./pseudocode.css";
import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { shownIf } from "./controls";

/** A classic solver's pseudocode, or a script's own source, with the lines lit that made the step that shows. */
export function pseudocode(stage: Stage): HTMLElement {
  const list = h("ol", { class: "pseudocode", "aria-label": "Pseudocode" });
  stage.watch(
    ({ source }) => (source ? "Source code" : "Pseudocode"),
    (label) => list.setAttribute("aria-label", label),
  );
  stage.watch(
    ({ code, source }) => code ?? source ?? [],
    (lines) => {
      const items = lines.map(({ text, depth, lit }) => {
        const item = h("li", { "aria-current": lit && "step" }, text);
        item.style.setProperty("--depth", String(depth));
        return item;
      });
      list.replaceChildren(...items);
    },
  );
  return shownIf(stage, ({ code, source }) => code ?? source, list);
}
