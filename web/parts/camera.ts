import { h } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { commandButton, pressedIf, shownIf, stepper } from "./controls";

const zoomStep = 1.4;

export function cameraButtons(stage: Stage): HTMLElement {
  const follow = commandButton(stage, "follow", "Follow the walker", { do: "follow" });
  const known = commandButton(stage, "known", "Frame what is known", { do: "known" });
  const plan = commandButton(stage, "plan", "Plan view, from above", { do: "plan" });
  pressedIf(stage, ({ camera }) => camera.known === true, known);
  return h(
    "div",
    { class: "camera", role: "group", "aria-label": "Camera" },
    commandButton(stage, "turnLeft", "Rotate left", { do: "rotate", quarters: -1 }),
    commandButton(stage, "turnRight", "Rotate right", { do: "rotate", quarters: 1 }),
    commandButton(stage, "plus", "Zoom in", { do: "zoom", factor: zoomStep }),
    commandButton(stage, "minus", "Zoom out", { do: "zoom", factor: 1 / zoomStep }),
    commandButton(stage, "fit", "Fit the maze", { do: "fit" }),
    shownIf(stage, ({ maze }) => maze?.shape?.walls === false, known),
    pressedIf(stage, ({ camera }) => camera.follow && !camera.known, follow),
    pressedIf(stage, ({ camera }) => camera.tilt === 1, plan),
  );
}

/** Chooses the level at which the maze is cut away, which is also the one that an editor works on. */
export function cutStepper(stage: Stage): HTMLElement {
  const step = (by: number): void => {
    const { camera, maze } = stage.call("status");
    stage.send({ do: "cut", levels: Math.max((camera.cut || (maze?.levels ?? 0)) + by, 1) });
  };
  return shownIf(stage, ({ maze }) => maze && maze.levels > 1, stepper(stage, "Level", cutName, step));
}

/** Storeys count from 1, and a mine's levels from 0, as its z does. */
function cutName({ maze, camera: { cut }, mode }: Status): string {
  const level = maze?.level ?? "level";
  if (cut === 0) return `All ${level}s`;
  const name = `${level} ${maze?.shape?.storeys ? cut : cut - 1}`;
  return mode === "edit" ? `On ${name}` : `Up to ${name}`;
}
