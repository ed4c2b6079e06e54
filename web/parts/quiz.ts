// The reader predicts a solver's next step.
import "./quiz.css";
import { h } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { button, commandButton, liveList, liveText, sendsAndLeaves, shownIf, usefulIf } from "./controls";
import { verdict } from "./readout";

/** The question, the reply to the last answer, and buttons that answer for those who cannot tap the picture. */
export function quiz(stage: Stage): HTMLElement {
  const text = (className: string, pick: (status: Status) => string | undefined): HTMLElement =>
    liveText(stage, (status) => pick(status) ?? "", h("p", { class: className }));
  const answer = button("Answer", () => stage.send({ do: "act" }));
  const chooser = h(
    "div",
    { class: "chooser", role: "group", "aria-label": "Choose an answer" },
    commandButton(stage, "left", "Previous answer", { do: "choose", by: -1 }),
    text("choice", ({ quiz }) => unbroken(quiz?.choice ?? "") || "Tap the maze, or choose here."),
    commandButton(stage, "right", "Next answer", { do: "choose", by: 1 }),
    usefulIf(stage, ({ quiz }) => Boolean(quiz?.choice), answer),
  );
  const again = button("Start again", sendsAndLeaves(stage, { do: "restart" }));
  const prompt = text("prompt", ({ quiz }) => quiz?.prompt);
  const score = text("score", ({ quiz }) => quiz?.score);
  const reply = verdict(stage, ({ quiz }) => [unbroken(quiz?.reply ?? ""), quiz?.good ?? false]);
  const whole = h(
    "div",
    { class: "quiz" },
    h("div", { class: "asking" }, prompt, score),
    shownIf(stage, ({ quiz }) => !quiz?.instead, h("div", { class: "reply" }, reply)),
    shownIf(stage, ({ quiz }) => quiz?.open, chooser),
    shownIf(stage, ({ quiz }) => !quiz?.open && !quiz?.instead, h("div", { class: "chooser" }, again)),
    otherSolvers(stage),
  );
  return shownIf(stage, ({ quiz }) => quiz, whole);
}

/** Keeps "f = 11" and "(2, 6)" each on one line. */
function unbroken(text: string): string {
  return text.replace(/\w = |\([\d, ]+\)/g, (part) => part.replaceAll(" ", "\u00a0"));
}

function otherSolvers(stage: Stage): HTMLElement {
  const row = h("div", { class: "row instead", role: "group", "aria-label": "Solvers that can be predicted" });
  const choice = (name: string): HTMLElement => button(name, sendsAndLeaves(stage, { do: "solve", solvers: [name] }));
  liveList(stage, ({ quiz }) => quiz?.instead, row, choice);
  return shownIf(stage, ({ quiz }) => quiz?.instead, row);
}
