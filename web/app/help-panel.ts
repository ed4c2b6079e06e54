import { legend } from "../parts/legend";
import { h } from "../stage/dom";
import type { Binding } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { section } from "./drawer";

const about =
  "A walker is lost in the dark. It knows where it stands, and learns the rest only by trying a move: " +
  "rock stops it, and a hole drops it. The picture shows what it knows so far.";

export function helpPanel(stage: Stage): HTMLElement {
  const keys = h("dl", { class: "keys" });
  stage.watch(
    ({ mode }) => mode,
    (mode) => keys.replaceChildren(...(stage.call("bindings", mode) ?? []).map(keyEntry)),
  );
  const gestures =
    "Drag to turn and tilt the maze or, once zoomed in on the map, to pan. With Shift a drag does the other. " +
    "Scroll or pinch to zoom: out of the close view lies the map. " +
    "Click or tap a cell to see when it became known.";
  return h(
    "div",
    { class: "sections", tabindex: 0, "data-scrolls": true, role: "group", "aria-label": "Help" },
    h("p", {}, about),
    h("p", {}, h("a", { href: "lesson.html" }, "First lesson: Finding the way in the dark")),
    h("p", {}, h("a", { href: "lesson-search.html" }, "Second lesson: From breadth-first to A*")),
    h("p", {}, h("a", { href: "lesson-explore.html" }, "Third lesson: A plan, a surprise, and a better plan")),
    h("p", {}, h("a", { href: "mark.html" }, "For teachers: Mark a class")),
    section("Legend", legend(stage)),
    section("Pointer", h("p", {}, gestures)),
    section("Keys in this mode", keys),
  );
}

const keyCaps: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Escape: "Esc",
};

function keyEntry({ keys, help }: Binding): HTMLElement {
  // A modifier that the keys share is written once.
  const caps = new Set(keys?.flatMap((key) => key.match(/\w+\+|.+/g) ?? []));
  const shown = [...caps].map((cap) => (/\w\+$/.test(cap) ? cap : h("kbd", {}, keyCaps[cap] ?? cap)));
  return h("div", {}, h("dt", {}, help), h("dd", {}, ...shown));
}
