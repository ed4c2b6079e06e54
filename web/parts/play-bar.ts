import "./play-bar.css";
import { h } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { commandButton, liveText } from "./controls";
import { icon } from "./icons";
import { marks } from "./marks";
import { afterWalk } from "./steering";
import { numeral } from "./words";

const snapPixels = 5;

/** Play, step, scrub and speed. It takes two rows when it is narrow. */
export function playBar(stage: Stage): HTMLElement {
  const transport = h(
    "div",
    { class: "transport" },
    afterWalk(stage, commandButton(stage, "restart", "Restart", { do: "restart" })),
    commandButton(stage, "left", "Step back", { do: "step", by: -1 }),
    playButton(stage),
    commandButton(stage, "right", "Step forward", { do: "step", by: 1 }),
    commandButton(stage, "discovery", "Skip to the next discovery", { do: "discovery" }),
    commandButton(stage, "end", "Go to the end", { do: "end" }),
  );
  const position = h("span", { class: "position", "aria-hidden": "true" });
  liveText(stage, place, position);
  // As wide as it will ever be, so that the scrubber holds still.
  stage.watch(
    (status) => place({ ...status, step: status.steps }).length - 1,
    (width) => position.style.setProperty("width", `${width}ch`),
  );
  const track = h("div", { class: "track" }, scrubber(stage), position);
  return h("div", { class: "play-bar", role: "group", "aria-label": "Timeline" }, transport, track, speedMenu(stage));
}

/** The step of all the steps or, by the clock, the seconds. */
export function place({ step, steps, clock }: Status): string {
  if (!clock?.shown) return `${numeral(step)} / ${numeral(steps)}`;
  return `${[step, steps].map((n) => (n / clock.stepsPerSecond).toFixed(2)).join(" / ")} s`;
}

export function playButton(stage: Stage): HTMLElement {
  const play = commandButton(stage, "play", "Play", { do: "play" });
  play.classList.add("play");
  stage.watch(
    ({ playing, mode }) => ({ playing, walks: mode === "play" }),
    ({ playing, walks }) => {
      // While the viewer walks, the mode's own button is the lit one that is called Play.
      play.classList.toggle("primary", !walks);
      play.replaceChildren(icon(playing ? "pause" : "play"));
      play.title = playing ? "Pause" : walks ? "Replay" : "Play";
      play.setAttribute("aria-label", play.title);
    },
  );
  return play;
}

export function scrubber(stage: Stage): HTMLElement {
  // A pointer snaps to the mark of a fall. A key, which moves by single steps, must be able to leave one.
  let pointing = false;
  const oninput = (): void => {
    const [step, snap] = [range.valueAsNumber, pointing ? (snapPixels * Number(range.max)) / range.clientWidth : 0];
    stage.send({ do: "play", on: false });
    stage.send({ do: "seek", step, snap });
    range.value = String(stage.call("status").step);
  };
  const range = h("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Step", oninput });
  for (const type of ["pointerdown", "keydown"]) {
    range.addEventListener(type, () => {
      pointing = type === "pointerdown";
    });
  }
  stage.watch(
    ({ step, steps }) => ({ step, steps }),
    ({ step, steps }) => {
      range.max = String(steps);
      range.value = String(step);
      range.style.setProperty("--done", String(step / Math.max(steps, 1)));
    },
  );
  return h("div", { class: "scrubber" }, range, marks(stage));
}

export function speedMenu(stage: Stage): HTMLElement {
  const onchange = (): unknown => stage.send({ do: "speed", rate: Number(menu.value) });
  const menu = h("select", { class: "speed", "aria-label": "Speed", title: "Moves a second", onchange });
  stage.watch(
    ({ speed, speeds, clock }) => ({ speed, speeds: speeds ?? [], real: clock?.shown && clock.stepsPerSecond }),
    ({ speed, speeds, real }) => {
      const rate = (n: number): string => (real ? `${n / real}×` : `${n} / s`);
      const entry = (n: number): HTMLElement => h("option", { value: n }, n === 0 ? "Instant" : rate(n));
      menu.replaceChildren(...[...new Set([...speeds, speed])].map(entry));
      menu.value = String(speed);
    },
  );
  return menu;
}
