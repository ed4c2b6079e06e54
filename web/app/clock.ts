// The contest clock and the contest's rules, which only a micromouse maze has.
import { button, shownIf, toggle } from "../parts/controls";
import { h, setText } from "../stage/dom";
import type { Setting } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { section } from "./drawer";

export function clockSwitch(stage: Stage): HTMLElement {
  const hint = "Each mouse drives its best run, in real time.";
  const box = toggle(stage, "By the clock", hint, ({ clock }) => clock?.shown ?? false, "by-clock");
  box.addEventListener("change", () => stage.send({ do: "play", on: true }));
  return shownIf(stage, ({ clock }) => clock, box);
}

export function robotSettings(stage: Stage): HTMLElement {
  const fields = h("div", { class: "robot" });
  const refusal = h("p", { class: "hint warning", role: "alert" });
  const inputs = (): HTMLInputElement[] => [...fields.querySelectorAll("input")];
  const inUse = (): Setting[] => stage.call("status").clock?.settings ?? [];
  let typedIn: EventTarget | null = null;

  const mark = (problem = ""): void => {
    setText(refusal, problem && `Not set: ${problem}. The times shown are for the robot as it was.`);
    const settings = problem ? inUse() : undefined;
    for (const [i, input] of inputs().entries()) {
      input.setAttribute("aria-invalid", String(settings !== undefined && input.valueAsNumber !== settings[i]?.value));
    }
  };
  // All are sent, so that a pair which is refused halfway through a change is taken once it is whole.
  fields.addEventListener("change", () => {
    typedIn = null;
    const settings = inputs().map(({ name, value }) => `${name}=${value}`);
    const problem = stage.send({ do: "set-robot", settings: settings.join() });
    if (problem) stage.say(""); // it stays under the fields instead, for as long as it holds
    mark(problem);
  });
  fields.addEventListener("input", ({ target }) => {
    typedIn = target;
  });
  const field = ({ name, label, least, most }: Setting): HTMLElement =>
    h("label", { class: "field" }, label, h("input", { type: "number", name, min: least, max: most, step: "any" }));
  const show = (settings: Setting[]): void => {
    if (inputs().length === 0) fields.append(...settings.map(field));
    for (const [i, input] of inputs().entries()) {
      const beingTyped = input === typedIn && input === document.activeElement;
      if (!beingTyped && input.valueAsNumber !== settings[i]?.value) input.value = String(settings[i]?.value ?? "");
    }
    mark();
  };
  stage.watch(({ clock }) => clock?.settings ?? [], show);
  const reset = button("Usual robot", () => {
    stage.send({ do: "set-robot", settings: "" });
    show(inUse());
  });
  return shownIf(stage, ({ clock }) => clock, section("Contest clock", clockSwitch(stage), fields, refusal, reset));
}

/** It keeps its last words while an edit is being checked, and on a phone it begins closed, so that the picture holds still. */
export function contestRules(stage: Stage): HTMLElement {
  const [summary, list] = [h("summary"), h("ul")];
  stage.watch(
    ({ edits }) => edits.rules,
    (rules) => {
      if (!rules) return;
      summary.replaceChildren(rules.summary);
      list.replaceChildren(...(rules.broken ?? []).map((text) => h("li", {}, text)));
    },
  );
  const details = h("details", { class: "rules", open: innerWidth > 900 }, summary, list);
  return shownIf(stage, ({ clock }) => clock, details);
}
