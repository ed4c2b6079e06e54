import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { commandButton, liveSegments, shownIf } from "./controls";

/** What a tap on the dark puts in an explorer's way. More controls may follow Undo. */
export function obstacles(stage: Stage, ...more: HTMLElement[]): HTMLElement {
  const kinds = liveSegments(
    stage,
    "Obstacle",
    ({ explorer }) => explorer?.obstacles,
    ({ explorer }) => explorer?.obstacle,
    (name) => ({ do: "set-tool", name }),
  );
  const undo = commandButton(stage, "undo", "Undo", { do: "undo" });
  shownIf(stage, ({ edits }) => edits.canUndo, undo);
  const row = h(
    "div",
    { class: "row obstacles" },
    h("span", { class: "hint" }, "Tap the dark to add"),
    kinds,
    undo,
    ...more,
  );
  return shownIf(stage, ({ explorer }) => explorer?.obstacles, row);
}
