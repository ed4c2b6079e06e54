import "./camera.css";
import { h } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { commandButton, pressedIf, shownIf, stepper } from "./controls";
import { type IconName, icon } from "./icons";

const zoomStep = 1.4;

/** What stands beside the picture. The close view frames itself, so it has only the buttons that turn and zoom. */
export function cameraStrip(stage: Stage): HTMLElement {
  const framing = shownIf(stage, ({ camera }) => !camera.close, h("div", {}, ...framingButtons(stage)));
  return h("div", { class: "camera strip", ...group }, viewSwitch(stage), framing, h("div", {}, ...turnAndZoom(stage)));
}

export function cameraButtons(stage: Stage): HTMLElement {
  return h("div", { class: "camera", ...group }, ...turnAndZoom(stage), ...framingButtons(stage));
}

const group = { role: "group", "aria-label": "Camera" };

/** Passes between the close view and the map. Edit and the quiz have only the map. */
function viewSwitch(stage: Stage): HTMLElement {
  const choice = (picture: IconName, text: string, on: boolean): HTMLElement => {
    const onclick = (): unknown => stage.send({ do: "close", on });
    const control = h("button", { type: "button", onclick }, icon(picture), text);
    return pressedIf(stage, ({ camera }) => Boolean(camera.close) === on, control);
  };
  const choices = [choice("helmet", "Close-up", true), choice("map", "Map", false)];
  const useful = ({ maze, mode }: Status): unknown => maze?.shape?.gravity && mode !== "edit" && mode !== "quiz";
  return shownIf(stage, useful, h("div", { class: "segments views" }, ...choices));
}

function turnAndZoom(stage: Stage): HTMLElement[] {
  return [
    extra(commandButton(stage, "turnLeft", "Rotate left", { do: "rotate", quarters: -1 })),
    commandButton(stage, "turnRight", "Rotate right", { do: "rotate", quarters: 1 }),
    extra(commandButton(stage, "plus", "Zoom in", { do: "zoom", factor: zoomStep })),
    extra(commandButton(stage, "minus", "Zoom out", { do: "zoom", factor: 1 / zoomStep })),
  ];
}

function framingButtons(stage: Stage): HTMLElement[] {
  const follow = extra(commandButton(stage, "follow", "Follow the walker", { do: "follow" }));
  const known = extra(commandButton(stage, "known", "Frame what is known", { do: "known" }));
  const plan = commandButton(stage, "plan", "Plan view, from above", { do: "plan" });
  pressedIf(stage, ({ camera }) => camera.known === true && !camera.close, known);
  return [
    commandButton(stage, "fit", "Fit the maze", { do: "fit" }),
    shownIf(stage, ({ maze }) => maze?.shape?.walls === false, known),
    pressedIf(stage, ({ camera }) => camera.follow && !camera.known && !camera.close, follow),
    pressedIf(stage, ({ camera }) => camera.tilt === 1, plan),
  ];
}

/** Marks a button that a phone's strip has no room for. */
function extra(button: HTMLElement): HTMLElement {
  button.classList.add("extra");
  return button;
}

/** Chooses the level at which the maze is cut away, which is also the one that an editor works on. */
export function cutStepper(stage: Stage): HTMLElement {
  const step = (by: number): void => {
    const { camera, maze } = stage.call("status");
    stage.send({ do: "cut", levels: Math.max((camera.cut || (maze?.levels ?? 0)) + by, 1) });
  };
  return shownIf(stage, ({ maze }) => maze && maze.levels > 1, stepper(stage, "Level", cutName, step));
}

function cutName({ maze, camera: { cut }, mode }: Status): string {
  const level = maze?.level ?? "level";
  if (cut === 0) return `All ${level}s`;
  const name = `${level} ${cut - 1 + (maze?.shape?.firstLevel ?? 0)}`;
  return mode === "edit" ? `On ${name}` : `Up to ${name}`;
}
