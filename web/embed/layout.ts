// The app's parts, arranged for a figure.
import { cameraStrip } from "../parts/camera";
import { button, commandButton, iconButton, liveText, shownIf } from "../parts/controls";
import { editTools } from "../parts/edit-tools";
import { findings } from "../parts/findings";
import { icon } from "../parts/icons";
import { layerControls } from "../parts/layers";
import { legend } from "../parts/legend";
import { logs } from "../parts/log";
import { activitySwitch } from "../parts/modes";
import { narrator } from "../parts/narrator";
import { inspectCard, notices, question } from "../parts/notices";
import { obstacles } from "../parts/obstacles";
import { place, playButton, scrubber, speedMenu } from "../parts/play-bar";
import { probes } from "../parts/probes";
import { pseudocode } from "../parts/pseudocode";
import { quiz } from "../parts/quiz";
import { chart, scores } from "../parts/race";
import { caption, counts, queue } from "../parts/readout";
import { saveButton, saveMaze } from "../parts/saving";
import { afterWalk, steering } from "../parts/steering";
import { weightSlider } from "../parts/weight";
import { isRace } from "../parts/words";
import { h } from "../stage/dom";
import { messageOf } from "../stage/errors";
import { forwardKeys, forwardPointers } from "../stage/input";
import { activities, type Mode, type Status } from "../stage/protocol";
import { appAddress } from "../stage/site";
import type { Stage } from "../stage/stage";
import "./frame.css";

export const usualControls = [
  "play",
  "step",
  "scrubber",
  "speed",
  "caption",
  "counts",
  "camera",
  "open",
  "log",
] as const;
export const allControls = [
  ...usualControls,
  "mode",
  "solver",
  "layers",
  "legend",
  "queue",
  "chart",
  "inspect",
  "weight",
  "obstacles",
  "code",
  "probes",
] as const;
export type Control = (typeof allControls)[number];

const inMode = (mode: Mode) => (status: Status) => status.mode === mode;

/** Fills the document, and returns the way to choose which controls show. */
export function layOut(stage: Stage): (controls: readonly string[]) => void {
  const parts: [Control, Element][] = [];
  const part = (name: Control, element: HTMLElement, when?: (status: Status) => unknown): HTMLElement => {
    const whole = when ? shownIf(stage, when, element) : element;
    parts.push([name, whole]);
    return whole;
  };
  // A race has its scoreboard in place of these, and a quiz its question.
  const told = (status: Status): boolean => !isRace(status) && !status.quiz;
  const position = h("span", { class: "position", "aria-hidden": "true" });
  const widest = (status: Status): number => place({ ...status, step: status.steps }).length;
  liveText(stage, (status) => place(status).padStart(widest(status), "\u2007"), position);

  const picture = h(
    "div",
    { class: "picture" },
    stage.element,
    h(
      "div",
      { class: "corner" },
      part("mode", modeSwitch(stage)),
      part("solver", solverMenu(stage), ({ mode }) => mode === "watch" || mode === "quiz"),
      part("layers", layerButtons(stage)),
    ),
    shownIf(stage, ({ edits, mode }) => edits.unsaved && mode !== "edit", saveButton(stage, "Save edits")),
    part("camera", cameraStrip(stage)),
    part("inspect", inspectCard(stage)),
    notices(stage),
  );
  const side = h(
    "div",
    { class: "side stack", role: "group", "aria-label": "Panel", tabindex: 0 },
    shownIf(stage, inMode("play"), playTools(stage)),
    shownIf(stage, inMode("edit"), editTools(stage, saveButton(stage))),
    part("code", pseudocode(stage)),
    part("probes", probes(stage), ({ maze, mode }) => maze?.shape?.gravity && mode === "watch"),
    part("chart", chart(stage)),
    part("legend", legend(stage)),
  );
  const foot = h(
    "div",
    { class: "foot" },
    quiz(stage),
    part("caption", caption(stage), told),
    part("counts", counts(stage), told),
    part("counts", scores(stage, "Scoreboard")),
    part("queue", queue(stage)),
    part("weight", weightSlider(stage)),
    part(
      "obstacles",
      obstacles(
        stage,
        shownIf(
          stage,
          ({ edits }) => edits.unsaved,
          iconButton("save", "Save edits", () => saveMaze(stage)),
        ),
      ),
    ),
  );
  const debrief = h("div", { class: "debrief" }, part("caption", findings(stage)), part("log", logs(stage)));
  const bar = h(
    "div",
    { class: "bar", role: "group", "aria-label": "Timeline" },
    part("play", playButton(stage)),
    part("step", commandButton(stage, "left", "Step back", { do: "step", by: -1 })),
    part("step", commandButton(stage, "right", "Step forward", { do: "step", by: 1 })),
    part("scrubber", h("div", { class: "track" }, scrubber(stage), position)),
    part("speed", speedMenu(stage)),
    part("open", appLink(stage)),
  );
  // Within a page, the landmarks and the headings are that page's.
  const alone = window === top;
  const heading = alone && h("h1", { class: "unseen" }, document.title);
  document.body.append(
    h(
      alone ? "main" : "div",
      { class: "figure" },
      heading,
      picture,
      side,
      foot,
      debrief,
      bar,
      narrator(stage),
      question(stage),
    ),
  );
  forwardPointers(stage, { embedded: true });
  shareKeys(stage);
  document.body.classList.add("empty");
  stage.subscribe(({ maze }) => document.body.classList.toggle("empty", !maze));

  const show = (controls: readonly string[]): void => {
    for (const [name, element] of parts) element.classList.toggle("off", !controls.includes(name));
  };
  show([]);
  return show;
}

/** The page keeps the keys that scroll it up and down, and its author keeps the choice of maze and mode. */
function shareKeys(stage: Stage): void {
  const keep = (event: KeyboardEvent): void => {
    const scrolls = /^(Arrow(Up|Down)|Page|Home|End)/.test(event.key) && !event.shiftKey;
    const steers = stage.status?.mode !== "watch" && event.target === stage.element;
    if ((scrolls && !steers) || /^[n1-4]$/i.test(event.key)) event.stopPropagation();
  };
  // A scrubber that was dragged would otherwise keep PageDown for itself.
  addEventListener("pointerup", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "range") stage.element.focus({ preventScroll: true });
  });
  addEventListener("keydown", keep, { capture: true });
  forwardKeys(stage, document);
}

function solverMenu(stage: Stage): HTMLElement {
  const menu = h("select", {
    "aria-label": "Solver",
    onchange: (): unknown => stage.send({ do: "solve", solvers: [menu.value] }),
  });
  stage.watch(
    ({ maze, runs }) => ({ all: maze?.solvers ?? [], chosen: runs?.[0]?.solver }),
    ({ all, chosen }) =>
      menu.replaceChildren(...all.map(({ name }) => h("option", { selected: name === chosen }, name))),
  );
  return menu;
}

/** A figure has room for the first two layers. */
function layerButtons(stage: Stage): HTMLElement {
  return layerControls(stage, h("div", { class: "layers" }), ({ label }, flip) => {
    const control = button(label, flip);
    return [control, (on) => control.setAttribute("aria-pressed", String(on))];
  });
}

function modeSwitch(stage: Stage): HTMLElement {
  const choices = activities.filter(({ name }) => name !== "race");
  return activitySwitch(stage, choices, "mode", (name) => stage.send({ do: "set-mode", mode: name as Mode }));
}

function playTools(stage: Stage): HTMLElement {
  const whileWalking = (element: HTMLElement): HTMLElement => shownIf(stage, ({ walking }) => walking, element);
  const again = button("Start again", () => stage.send({ do: "restart" }));
  const giveUp = whileWalking(button("Give up", () => stage.send({ do: "give-up" })));
  const buttons = h("div", { class: "row" }, afterWalk(stage, again), giveUp);
  return h("div", { class: "stack" }, whileWalking(steering(stage)), scores(stage, "Results"), buttons);
}

function appLink(stage: Stage): HTMLElement {
  const aim = (event: Event): void => {
    try {
      link.href = `${appAddress()}#${stage.call("writeLink", {})[0]}`;
    } catch (error) {
      event.preventDefault();
      stage.say(messageOf(error), true);
    }
  };
  const label = "Open in Lampless";
  const link = h(
    "a",
    { href: appAddress(), target: "_blank", title: label, "aria-label": label, onclick: aim, onpointerdown: aim },
    icon("share"),
  );
  return link;
}
