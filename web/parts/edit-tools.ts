import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { cutStepper } from "./camera";
import { commandButton, liveSegments, liveText, usefulIf } from "./controls";
import { verdict } from "./readout";

/** The editor's tools, level, undo and verdict. More controls may join the row of undo. */
export function editTools(stage: Stage, ...more: HTMLElement[]): HTMLElement {
  const tools = liveSegments(
    stage,
    "Tool",
    ({ edits }) => edits.tools,
    ({ edits }) => edits.tool,
    (name) => ({ do: "set-tool", name }),
  );
  const undo = usefulIf(stage, ({ edits }) => edits.canUndo, commandButton(stage, "undo", "Undo", { do: "undo" }));
  const redo = usefulIf(stage, ({ edits }) => edits.canRedo, commandButton(stage, "redo", "Redo", { do: "redo" }));
  return h(
    "div",
    { class: "stack edit-tools" },
    tools,
    liveText(stage, ({ edits }) => edits.hint, h("p", { class: "hint" })),
    h("div", { class: "row" }, cutStepper(stage), undo, redo, ...more),
    // Never empty, or the picture would change size under the pointer at each edit.
    verdict(stage, ({ edits }) => [edits.verdict || "Looking for a way out…", !edits.trouble]),
  );
}
