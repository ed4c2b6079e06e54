import "./legend.css";
import { h, svg } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { shownIf } from "./controls";

/** A path on a grid of 24, filled or stroked in one of the picture's colours. */
type Mark = [how: "fill" | "stroke" | "dashes", color: string, path: string];

const tile = "M1 12l11-5.5L23 12l-11 5.5z";
const cross = "M8 8l8 8M16 8l-8 8";

const always = (): boolean => true;
const mine = ({ maze }: Status): boolean => maze?.kind === "mine";
const tower = ({ maze }: Status): boolean => maze?.tower === true;
const walls = ({ maze }: Status): boolean => maze?.kind === "walls";
const thinking = ({ layers, mode }: Status): boolean => layers.thinking && mode === "watch";

const entries: [text: string, shown: (status: Status) => boolean, ...marks: Mark[]][] = [
  [
    "The walker",
    mine,
    ["fill", "walker", "M12 4a3 3 0 0 1 2 5.5l3 5-2 .5v7h-2l-1-4-1 4H9v-7l-2-.5 3-5A3 3 0 0 1 12 4"],
    ["fill", "helmet", "M7.5 7a4.5 5 0 0 1 9 0z"],
  ],
  [
    "The mouse",
    walls,
    ["fill", "walker", "M22 15l-10 3a6 5.5 0 1 1 3-9z"],
    ["fill", "helmet", "M14 6a2.5 2.5 0 1 0 .1 0"],
  ],
  ["Unknown", always, ["fill", "plate", tile], ["dashes", "faint", tile]],
  [
    "Floor, lighter when higher",
    mine,
    ["fill", "low", "M2 18l10-5 10 5-10 5z"],
    ["fill", "middle", "M2 12l10-5 10 5-10 5z"],
    ["fill", "high", "M2 6l10-5 10 5-10 5z"],
  ],
  ["A wall that it has found", (s) => tower(s) || walls(s), ["fill", "wall", "M3 14l18-9v6L3 20z"]],
  ["A bump", always, ["stroke", "bump", "M6 6l12 12M18 6L6 18"]],
  ["A ladder", tower, ["stroke", "climb", "M8 2v20M16 2v20M8 6h8M8 12h8M8 18h8"]],
  ["A climb", (s) => mine(s) && !tower(s), ["stroke", "climb", "M6 15l6-6 6 6"]],
  ["A fall, with no way back", mine, ["stroke", "fall", "M7 3l5 4 5-4M7 10l5 4 5-4M7 17l5 4 5-4"]],
  ["An exit", mine, ["fill", "exit", "M6 2l14 5-12 4.5V22H6z"]],
  ["The goal", walls, ["fill", "exit", tile]],
  ["Its last few moves", always, ["stroke", "trail", "M2 17l9-5 5 3 6-8"]],
  ["Its plan", thinking, ["dashes", "thought", "M2 17l20-10"]],
  ["Still to try", thinking, ["fill", "thought", "M7 12l5-3 5 3-5 3z"]],
  ["Distance, as it reckons", (s) => thinking(s) && walls(s), ["stroke", "ink", "M8 6h8l-5 12"]],
  ["The shortest route", ({ layers, mode }) => layers.truth || mode === "edit", ["stroke", "route", "M2 17l20-10"]],
  ["A pit, never to be left", (s) => mine(s) && s.mode === "edit", ["fill", "bump", tile], ["stroke", "ink", cross]],
];

/** What the signs mean. It lists those that the present maze and layers can show. */
export function legend(stage: Stage): HTMLElement {
  const items = entries.map(([text, shown, ...marks]) => {
    const paths = marks.map(([how, color, d]) => {
      const path = svg("path", { class: how, d });
      path.style.color = `var(--sign-${color})`;
      return path;
    });
    return shownIf(
      stage,
      shown,
      h("li", {}, svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, ...paths), text),
    );
  });
  return h("ul", { class: "legend", "aria-label": "Legend" }, ...items);
}
