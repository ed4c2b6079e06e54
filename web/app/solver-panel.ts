import { button, liveList, option, shownIf } from "../parts/controls";
import { runsOf } from "../parts/words";
import { h } from "../stage/dom";
import { chooseFile } from "../stage/files";
import type { Choice } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { robotSettings } from "./clock";
import { section } from "./drawer";
import { joinFile } from "./files";
import { begin } from "./modes";
import { estimateSettings, movesSettings, senseSettings } from "./search-rules";

export function solverPanel(stage: Stage, makeRoom: () => void): HTMLElement {
  const list = h("div", { class: "stack", role: "radiogroup", "aria-label": "Solver" });
  const entry = ({ name, text }: Choice): HTMLElement => {
    const onchange = (): void => {
      stage.send({ do: "solve", solvers: [name] });
      if (stage.call("status").mode === "watch") stage.send({ do: "play", on: true });
    };
    return option(h("input", { type: "radio", name: "solver", value: name, onchange }), name, text);
  };
  liveList(stage, ({ maze }) => maze?.solvers, list, entry);
  stage.watch(
    (status) => ({ all: status.maze?.solvers?.map(({ name }) => name), running: runsOf(status).map((r) => r.solver) }),
    ({ running }) => {
      for (const radio of list.querySelectorAll("input")) {
        radio.checked = running.length === 1 && running[0] === radio.value;
      }
    },
  );
  const join = button("Race a saved run…", () => chooseFile((file) => joinFile(stage, file)));
  const hint = h("p", { class: "hint" }, "A program in any language saves its run with lampless solve --trace.");
  const quizMe = button("Quiz me", () => {
    makeRoom();
    begin(stage, "quiz");
  });
  const lesson = h("a", { href: "lesson-search.html" }, "The second lesson");
  const quiz = section(
    "Quiz",
    quizMe,
    h("p", { class: "hint" }, "Tap the cell that the solver takes next. ", lesson, " has one on A*."),
  );
  return h(
    "div",
    { class: "sections" },
    sittingOut(stage),
    movesSettings(stage),
    list,
    estimateSettings(stage),
    senseSettings(stage),
    quiz,
    robotSettings(stage),
    section("From elsewhere", join, hint),
  );
}

/** The way back to each recorded run whose maze is not the one that shows. */
function sittingOut(stage: Stage): HTMLElement {
  const back = ({ name, text }: Choice): HTMLElement =>
    button(`Back to ${name}, in ${text}`, () => stage.send({ do: "open-maze-of", run: name }));
  const buttons = liveList(stage, ({ maze }) => maze?.elsewhere, h("div", { class: "stack" }), back);
  return shownIf(stage, ({ maze }) => maze?.elsewhere, section("Sitting out", buttons));
}
