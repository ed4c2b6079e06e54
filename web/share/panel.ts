import { button, option } from "../parts/controls";
import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { CopyBox } from "./copy-box";
import "./share.css";
import { exporting } from "./exports";
import { iframe, type LinkedSolver, link, type Snippet, tag } from "./snippets";

/** Share and Export. solver returns the viewer's own, if there is anything to tell of it. */
export function sharePanel(stage: Stage, solver: () => LinkedSolver | undefined): HTMLElement {
  const { elements, begin } = exporting(stage);
  const copies = copying(stage, solver, () => begin("png"));
  return h("div", { class: "stack share" }, copies, h("h3", {}, "Export"), ...elements);
}

function copying(stage: Stage, solver: () => LinkedSolver | undefined, saveStill: () => string): HTMLElement {
  const box = new CopyBox(stage);
  const withCode = h("input", { type: "checkbox", onchange: () => box.refresh() });
  const codeOption = option(withCode, "Put my solver in the link", "Whoever has the link can read the code");
  const withStill = h("input", { type: "checkbox" });
  const stillOption = option(withStill, "Put a still in the embed code", "Saves a PNG, for loading, print and feeds");

  const theLink = (): Snippet => link(stage, (withCode.checked && solver()) || {});
  const copyLink = button("Copy link", () => box.copy("link", theLink), "primary");
  const embed = button("Copy embed code", () => {
    const still = withStill.checked ? saveStill() : undefined;
    return box.copy("embed code", () => tag(stage, still));
  });
  const frame = button("Copy iframe code", () => box.copy("iframe code", () => iframe(stage)));
  frame.title = "For course systems that strip scripts";

  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, copyLink),
    h("div", { class: "row" }, embed, frame),
    stillOption,
    codeOption,
    ...box.elements,
  );
  // The code is edited while this panel is closed. A tick that was meant for a skeleton must not give away its answer.
  new ResizeObserver(() => {
    codeOption.hidden = !solver();
    if (element.clientWidth > 0) return;
    withCode.checked = false;
    box.clear();
  }).observe(element);
  return element;
}
