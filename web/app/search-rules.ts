// The choice of a grid's moves, of a search's estimate, and of how far an explorer sees.
import { liveSegments, liveText, shownIf } from "../parts/controls";
import { h } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { section } from "./drawer";

export function movesChoice(stage: Stage, chosen: (status: Status) => number | undefined): HTMLElement {
  const choices = ["4", "8"].map((name) => ({ name, text: `${name} ways` }));
  return liveSegments(
    stage,
    "Moves",
    () => choices,
    chosen,
    (name) => ({ do: "set-moves", moves: Number(name) }),
  );
}

export function movesSettings(stage: Stage): HTMLElement {
  const moves = movesChoice(stage, ({ maze }) => maze?.moves);
  const hint = h("p", { class: "hint" }, "A diagonal costs √2 times its cell, and cuts no corner.");
  return shownIf(stage, ({ maze }) => maze?.moves, section("Moves", moves, hint));
}

export function estimateSettings(stage: Stage): HTMLElement {
  const estimates = liveSegments(
    stage,
    "Estimate",
    ({ estimate }) => estimate?.choices,
    ({ estimate }) => estimate?.name,
    (name) => ({ do: "set-estimate", name }),
  );
  const hint = liveText(stage, ({ estimate }) => estimate?.hint ?? "", h("p", { class: "hint" }));
  return shownIf(stage, ({ estimate }) => estimate, section("Estimate", estimates, hint));
}

export function senseSettings(stage: Stage): HTMLElement {
  const oninput = (): void => void stage.send({ do: "set-sense", cells: range.valueAsNumber });
  const range = h("input", { type: "range", min: 1, "aria-label": "How many cells an explorer sees", oninput });
  const hint = h("p", { class: "hint" });
  stage.watch(
    ({ explorer }) => explorer,
    (explorer) => {
      if (!explorer) return;
      [range.max, range.value] = [String(explorer.mostSense), String(explorer.sense)];
      hint.textContent = `An explorer sees ${explorer.sense} ${explorer.sense > 1 ? "cells" : "cell"} away, unless a block hides them.`;
    },
  );
  return shownIf(stage, ({ explorer }) => explorer, section("Sense", range, hint));
}
