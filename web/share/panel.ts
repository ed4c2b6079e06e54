import { button, option } from "../parts/controls";
import { h, type Size } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { CopyBox } from "./copy-box";
import "./share.css";
import { exporting } from "./exports";
import { iframe, type LinkedSolver, link, type Snippet, tag } from "./snippets";

/** Share and Export. solver returns the viewer's own, if there is anything to tell of it. Code leaves only with a tick. */
export function sharePanel(stage: Stage, solver: () => LinkedSolver | undefined, pictureSize: () => Size): HTMLElement {
  const box = new CopyBox(stage);
  const tick = (): HTMLInputElement => h("input", { type: "checkbox", onchange: () => box.refresh() });
  const [withStill, withCode, withSource] = [tick(), tick(), tick()];
  const stillOption = option(withStill, "Put a still in the embed code", "Saves a PNG, for loading, print and feeds");
  const codeOption = option(withCode, "Put my solver in the link", "Whoever has the link can read the code");
  const sourceOption = option(withSource, "Keep the saved run's code", "In the link, the iframe and the web page");
  const exports = exporting(stage, pictureSize, () => withSource.checked);

  const theLink = (): Snippet => link(stage, { ...(withCode.checked && solver()), withSource: withSource.checked });
  const copyLink = button("Copy link", () => box.copy("link", theLink), "primary");
  const embed = button("Copy embed code", () => {
    const still = withStill.checked ? exports.begin("png") : undefined;
    return box.copy("embed code", () => tag(stage, still));
  });
  const frame = button("Copy iframe code", () => box.copy("iframe code", () => iframe(stage, withSource.checked)));
  frame.title = "For course systems that strip scripts";

  const panel = h(
    "div",
    { class: "stack share" },
    h("div", { class: "row" }, copyLink),
    h("div", { class: "row" }, embed, frame),
    stillOption,
    codeOption,
    sourceOption,
    ...box.elements,
    h("h3", {}, "Export"),
    ...exports.elements,
  );
  // A tick is for the code of the moment: one that was meant for a skeleton must not give away its answer.
  stage.watch(
    ({ starts, runs }) => ({ starts, runs: runs?.length ?? 0 }),
    ({ runs }) => {
      withSource.checked = false;
      sourceOption.hidden = !Array.from({ length: runs }).some((_, run) => stage.call("holdsSource", run));
    },
  );
  // The editor's code changes only while this panel is closed.
  new ResizeObserver(() => {
    codeOption.hidden = !solver();
    if (panel.clientWidth > 0) return;
    withCode.checked = false;
    box.clear();
  }).observe(panel);
  return panel;
}
