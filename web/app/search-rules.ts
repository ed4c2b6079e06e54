// The choice of a grid's moves, of a search's estimate, and of how far an explorer sees.
import { liveText, Segments, shownIf } from "../parts/controls";
import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { section } from "./drawer";

export function movesSettings(stage: Stage): HTMLElement {
  const choices = [
    { name: "4", text: "4 ways" },
    { name: "8", text: "8 ways" },
  ];
  const moves = new Segments("Moves", choices, (name) => stage.send({ do: "set-moves", moves: Number(name) }));
  stage.watch(({ maze }) => String(maze?.moves), moves.show);
  const hint = h("p", { class: "hint" }, "A diagonal costs √2 times its cell, and cuts no corner.");
  return shownIf(stage, ({ maze }) => maze?.moves, section("Moves", moves.element, hint));
}

export function estimateSettings(stage: Stage): HTMLElement {
  const estimates = new Segments("Estimate", [], (name) => stage.send({ do: "set-estimate", name }));
  stage.watch(
    ({ estimate }) => estimate?.choices,
    (choices) => estimates.offer(choices ?? []),
  );
  stage.watch(({ estimate }) => estimate?.name ?? "", estimates.show);
  const hint = liveText(stage, ({ estimate }) => estimate?.hint ?? "", h("p", { class: "hint" }));
  return shownIf(stage, ({ estimate }) => estimate, section("Estimate", estimates.element, hint));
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
