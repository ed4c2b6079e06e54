// Keeps a reader's edits to a maze from being lost, in the app and in a figure.

import { messageOf } from "../stage/errors";
import { download } from "../stage/files";
import { guardLeaving } from "../stage/memory";
import type { Stage } from "../stage/stage";
import { button } from "./controls";

/** Saves the maze in a format, or for "" in the one that loses nothing, and reports whether the edits are now safe. */
export function saveMaze(stage: Stage, format = ""): boolean {
  try {
    const [name, data, warnings] = stage.call("save", format);
    download(name, data);
    // A sandbox may forbid downloads, and then says nothing.
    const doubt = origin === "null" && window !== top ? "the page round this figure may have blocked the download" : "";
    const but = warnings?.join("; ") || doubt;
    if (!but) stage.send({ do: "saved" });
    stage.say(but ? `Saved ${name}, but ${but}.` : `Saved ${name}.`);
    return !but;
  } catch (error) {
    stage.say(messageOf(error), true);
    return false;
  }
}

/** It stands out while there are edits to save. */
export function saveButton(stage: Stage, label = "Save"): HTMLElement {
  const save = button(label, () => saveMaze(stage));
  stage.watch(
    ({ edits }) => edits.unsaved,
    (unsaved) => save.classList.toggle("primary", unsaved),
  );
  return save;
}

export function guardEdits(stage: Stage): void {
  stage.watch(({ edits }) => edits.unsaved, guardLeaving());
}
