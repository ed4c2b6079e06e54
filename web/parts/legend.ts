import "./legend.css";
import { h, svg } from "../stage/dom";
import type { Mark, Sign } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { watchMenus } from "./controls";

/** What the signs mean. It lists those that the present maze and layers can show. */
export function legend(stage: Stage): HTMLElement {
  const list = h("ul", { class: "legend", "aria-label": "Legend" });
  watchMenus(stage, () => list.replaceChildren(...(stage.call("legend") ?? []).map(entry)));
  return list;
}

function entry({ text, icon }: Sign): HTMLElement {
  return h("li", {}, svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, ...(icon ?? []).map(shape)), text);
}

function shape({ color: { R, G, B }, filled, points }: Mark): SVGElement {
  return svg(filled ? "polygon" : "polyline", { points: points?.join(" "), color: `rgb(${R} ${G} ${B})` });
}
