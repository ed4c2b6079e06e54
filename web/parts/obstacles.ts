import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { iconButton, Segments, shownIf } from "./controls";

/** What a tap on the dark puts in an explorer's way. */
export function obstacles(stage: Stage): HTMLElement {
  const kinds = new Segments("Obstacle", [], (name) => stage.send({ do: "set-tool", name }));
  stage.watch(
    ({ explorer }) => explorer?.obstacles,
    (choices) => kinds.offer(choices ?? []),
  );
  stage.watch(({ explorer }) => explorer?.obstacle ?? "", kinds.show);
  const undo = iconButton("undo", "Undo", () => stage.send({ do: "undo" }));
  shownIf(stage, ({ edits }) => edits.canUndo, undo);
  const row = h(
    "div",
    { class: "row obstacles" },
    h("span", { class: "hint" }, "Tap the dark to add"),
    kinds.element,
    undo,
  );
  return shownIf(stage, ({ explorer }) => explorer?.obstacles, row);
}
