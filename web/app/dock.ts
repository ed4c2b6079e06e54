// What stands beside the picture, or on a phone under it: the readings and controls of the present mode.
import { button, liveText, sendsAndLeaves, shownIf } from "../parts/controls";
import { editTools } from "../parts/edit-tools";
import { legend } from "../parts/legend";
import { obstacles } from "../parts/obstacles";
import { probes } from "../parts/probes";
import { pseudocode } from "../parts/pseudocode";
import { quiz } from "../parts/quiz";
import { chart, entrants, scores } from "../parts/race";
import { caption, counts, ending, isSearch, queue } from "../parts/readout";
import { saveButton } from "../parts/saving";
import { afterWalk, steering } from "../parts/steering";
import { weightSlider } from "../parts/weight";
import { type Child, h, setText } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { clockSwitch, contestRules } from "./clock";
import { begin } from "./modes";
import "./dock.css";

export function dock(stage: Stage, chooseMaze: () => void): HTMLElement {
  const during = (activity: string, ...children: Child[]): HTMLElement => {
    const shown = (status: Status): unknown => status.maze && status.activity === activity;
    return shownIf(stage, shown, h("div", { class: `stack during-${activity}` }, ...children));
  };
  const key = h("details", { class: "roomy" }, h("summary", {}, "Legend"), legend(stage));
  return h(
    "section",
    { class: "dock stack", "aria-label": "This run" },
    liveText(stage, ({ maze }) => maze?.name ?? "", h("p", { class: "maze-name roomy" })),
    aim(stage),
    during("watch", ...watching(stage, chooseMaze)),
    during(
      "race",
      heading("Race"),
      weightSlider(stage),
      entrants(stage),
      scores(stage, "Scoreboard"),
      obstacles(stage),
      clockSwitch(stage),
      chart(stage),
    ),
    during("play", ...playing(stage)),
    during("edit", ...editing(stage)),
    during("quiz", heading("Quiz"), quiz(stage)),
    listing(stage),
    undoFlip(stage),
    shownIf(stage, ({ maze }) => maze, key),
  );
}

/** What is marked roomy is left out on a phone. */
function heading(text: string): HTMLElement {
  return h("h2", { class: "roomy" }, text);
}

const aims = {
  mine: "Lost in the dark, the walker must find a way out by trying moves.",
  walls: "The mouse must find the goal, and sees only the walls beside it.",
  levels: "The mouse must find the goal, and sees only the six cells next to it.",
  explorer: "The mouse knows where its goal is, and sees only a little way.",
  map: "This solver has the map, and searches it for a route.",
};

/** Says what a watched solver is trying to do. It is there before the program has loaded. */
function aim(stage: Stage): HTMLElement {
  const line = h("p", { class: "aim roomy" }, aims.mine);
  stage.subscribe((status) => {
    line.hidden = status.activity !== "watch";
    setText(line, aims[status.explorer ? "explorer" : isSearch(status) ? "map" : (status.maze?.kind ?? "mine")]);
  });
  return line;
}

function newMaze(stage: Stage): HTMLElement {
  return button("New maze", () => stage.send({ do: "new-maze", play: true }));
}

function solverName({ runs }: Status): string {
  return runs?.[0]?.solver ?? "";
}

function watching(stage: Stage, chooseMaze: () => void): HTMLElement[] {
  const ended = ({ ended }: Status): boolean => ended;
  const more = button("Other mazes", chooseMaze);
  const yourTurn = button("Your turn", () => begin(stage, "play"), "primary");
  return [
    h(
      "h2",
      { class: "solver-name" },
      h("span", { class: "roomy" }, "Solver: "),
      liveText(stage, solverName, h("span")),
    ),
    weightSlider(stage),
    liveText(stage, ({ runs }) => runs?.[0]?.about ?? "", h("p", { class: "about roomy" })),
    counts(stage),
    obstacles(stage),
    caption(stage),
    queue(stage),
    h("div", { class: "row actions" }, newMaze(stage), more, shownIf(stage, ended, yourTurn)),
    whyThisProbe(stage),
  ];
}

/** On a phone it begins folded, to leave the picture its room. */
function whyThisProbe(stage: Stage): HTMLElement {
  const open = matchMedia("(min-width: 52rem) and (min-height: 30rem)").matches;
  const why = h("details", { open }, h("summary", {}, "Why this probe?"), probes(stage));
  return shownIf(stage, ({ probes }) => probes, why);
}

function advice({ maze, camera }: Status): string {
  if (maze?.kind === "levels")
    return "Reach the goal. Use the arrow keys, or tap beside the mouse. Tap a ladder to climb it.";
  if (maze?.shape?.gravity === false) return "Reach the goal. Use the arrow keys, or tap beside the mouse.";
  if (camera.close)
    return "Tap a floor to walk there. Tap a ? to try that way, or ▲ or ▼ to try it a level up or down.";
  return "Find the way out. Use the arrow keys, or tap beside the walker. Aim up to climb a step or a ladder.";
}

function playing(stage: Stage): HTMLElement[] {
  const giveUp = button("Give up", sendsAndLeaves(stage, { do: "give-up" }));
  const again = button("Try again", sendsAndLeaves(stage, { do: "restart" }));
  const underWay = h(
    "div",
    { class: "stack under-way" },
    liveText(stage, advice, h("p", { class: "about" })),
    counts(stage),
    caption(stage),
    steering(stage),
    h("div", { class: "row actions" }, giveUp),
  );
  const results = h("div", { class: "stack" }, ending(stage), scores(stage, "Results"));
  results.append(h("div", { class: "row actions" }, afterWalk(stage, again), afterWalk(stage, newMaze(stage))));
  return [
    heading("You are the walker"),
    shownIf(stage, ({ walking }) => walking, underWay),
    shownIf(stage, ({ walking }) => !walking, results),
  ];
}

function editing(stage: Stage): HTMLElement[] {
  const note = liveText(
    stage,
    ({ edits }) => (edits.unsaved ? "Your edits are not saved." : ""),
    h("p", { class: "hint roomy" }),
  );
  const outcome = ({ runs, step }: Status): string =>
    `${runs?.[0]?.solver}: ${runs?.[0]?.ending || `at step ${step}…`}`;
  const weight = weightSlider(stage);
  weight.classList.add("roomy");
  return [
    heading("Edit"),
    editTools(stage, saveButton(stage)),
    weight,
    contestRules(stage),
    liveText(stage, outcome, h("p", { class: "outcome" })),
    note,
  ];
}

/** A classic solver's pseudocode, folded away, and beside it the way to the quiz. A script's own source comes unfolded. */
function listing(stage: Stage): HTMLElement {
  const ontoggle = (): void => code.scrollIntoView({ block: "nearest" });
  const summary = h("summary", {});
  const code = h("details", { ontoggle }, summary, pseudocode(stage));
  stage.watch(
    ({ source }) => Boolean(source),
    (own) => {
      setText(summary, own ? "Source code" : "Pseudocode");
      code.open = own;
    },
  );
  const quizMe = button("Quiz me", () => begin(stage, "quiz"));
  const row = h(
    "div",
    { class: "listing actions" },
    code,
    shownIf(stage, ({ quiz, canQuiz }) => !quiz && canQuiz, quizMe),
  );
  return shownIf(stage, ({ code, source, mode }) => (code ?? source) && mode !== "edit", row);
}

/** A flip in the bit inspector is an edit, made outside the editor. */
function undoFlip(stage: Stage): HTMLElement {
  const undo = button("Undo the last edit", () => stage.send({ do: "undo" }));
  return shownIf(stage, ({ layers, edits, mode }) => layers.bits && edits.canUndo && mode !== "edit", undo);
}
