// The viewer as the walker.
import "./steering.css";
import { h } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { button, commandButton, Segments, shownIf, usefulIf } from "./controls";

/** Ways on the screen, row by row. The maze's own axes run along the diagonals. */
const ways = [
  ["up and left", -2, -1],
  ["up", 0, -1],
  ["up and right", 2, -1],
  ["left", -1, 0],
  ["right", 1, 0],
  ["down and left", -2, 1],
  ["down", 0, 1],
  ["down and right", 2, 1],
] as const;

const hasGravity = ({ maze }: Status): boolean => maze?.shape?.gravity === true;
const hasEightWays = (status: Status): boolean => hasGravity(status) || status.maze?.shape?.diagonals === true;
const climbs = ({ maze }: Status): boolean => maze?.kind === "levels";

/** A 3D grid is drawn nearly square on, and a flat maze is too once it is turned by half a quarter. */
function fromCorner(status: Status): boolean {
  const { tilt = 0, orbit = 0 } = status.camera;
  return tilt <= 0.5 && !climbs(status) && Math.abs(orbit - Math.round(orbit)) < 0.1;
}

/** A pad to walk with, and in a mine the aim: up, level or down. A 3D grid has buttons to climb. */
export function steering(stage: Stage): HTMLElement {
  const keys = ways.map(([name, x, y]) => {
    const key = commandButton(stage, "arrow", `Walk ${name}`, { do: "walk", x, y });
    key.style.gridArea = `${Math.sign(y) + 2} / ${Math.sign(x) + 2}`;
    stage.watch(
      ({ camera }) => ((camera.tilt ?? 0) > 0.5 ? Math.sign(x) : x), // from above a diagonal is not flattened
      (across) => key.style.setProperty("--turn", `${Math.atan2(across, -y)}rad`),
    );
    // Without diagonals a mouse has four ways, which run straight unless its maze is seen from a corner.
    const straight = x === 0 || y === 0;
    return shownIf(stage, (status) => hasEightWays(status) || straight !== fromCorner(status), key);
  });
  const aims = [
    { name: "1", text: "Aim up" },
    { name: "0", text: "Level" },
    { name: "-1", text: "Aim down" },
  ];
  const aim = new Segments("Aim", aims, (name) => stage.send({ do: "aim", climb: Number(name) }));
  stage.watch((status) => String(status.aim), aim.show);
  const pad = h("div", { class: "pad", role: "group", "aria-label": "Walk, by the way on the screen" }, ...keys);
  const climb = (text: string, by: number): HTMLElement => button(text, () => stage.send({ do: "level", by }));
  const ladder = h("div", { class: "ladder" }, climb("Climb up", 1), climb("Climb down", -1));
  return h("div", { class: "steering" }, pad, shownIf(stage, hasGravity, aim.element), shownIf(stage, climbs, ladder));
}

/** Dims a button that would wipe a walk's result, while a press of it may have been meant for the pad. */
export function afterWalk(stage: Stage, button: HTMLElement): HTMLElement {
  return usefulIf(stage, ({ justEnded }) => !justEnded, button);
}
