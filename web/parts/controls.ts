// The small controls that the other parts are made of. Each shows the status, and keeps no state of its own.
import "./controls.css";
import { h } from "../stage/dom";
import type { Choice, Command, Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { type IconName, icon } from "./icons";

type Pick<T> = (status: Status) => T;

export function button(label: string, onclick: () => unknown, kind?: "primary"): HTMLButtonElement {
  return h("button", { type: "button", class: kind, onclick }, label);
}

export function iconButton(name: IconName, label: string, onclick: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", class: "quiet", title: label, "aria-label": label, onclick }, icon(name));
}

/** An icon that sends a command. */
export function commandButton(stage: Stage, name: IconName, label: string, command: Command): HTMLButtonElement {
  return iconButton(name, label, () => stage.send(command));
}

export function shownIf<E extends Element>(stage: Stage, pick: Pick<unknown>, element: E): E {
  element.toggleAttribute("hidden", true);
  stage.watch(
    (status) => Boolean(pick(status)),
    (shown) => element.toggleAttribute("hidden", !shown),
  );
  return element;
}

/** Dims a control whose command would do nothing. Disabling it would drop the keyboard's focus. */
export function usefulIf<E extends Element>(stage: Stage, pick: Pick<boolean>, element: E): E {
  stage.watch(pick, (useful) => element.setAttribute("aria-disabled", String(!useful)));
  return element;
}

export function pressedIf<E extends Element>(stage: Stage, pick: Pick<boolean>, element: E): E {
  stage.watch(pick, (pressed) => element.setAttribute("aria-pressed", String(pressed)));
  return element;
}

export function liveText<E extends Element>(stage: Stage, pick: Pick<string>, element: E): E {
  stage.watch(pick, (text) => element.replaceChildren(text));
  return element;
}

/** Gives an element a child for each item of a list. */
export function liveList<E extends Element, Item>(
  stage: Stage,
  pick: Pick<Item[] | null | undefined>,
  element: E,
  make: (item: Item, index: number) => Node,
): E {
  stage.watch(pick, (items) => element.replaceChildren(...(items ?? []).map(make)));
  return element;
}

/** Returns the press of a control that may then be gone, or have no more use, so the keyboard goes back to the picture. */
export function sendsAndLeaves(stage: Stage, command: Command): () => void {
  return () => {
    stage.send(command);
    stage.element.focus({ preventScroll: true });
  };
}

/** Calls back whenever the legend, or the layers that suit the maze, may be others. */
export function watchMenus(stage: Stage, changed: () => void): void {
  stage.watch(
    ({ starts, mode, layers, light, camera }) => [starts, mode, layers, light, camera.cut, camera.close],
    () => stage.running && changed(),
  );
}

type Switched = "by-clock" | "spread";

export function toggle(stage: Stage, label: string, hint: string, pick: Pick<boolean>, verb: Switched): HTMLElement {
  const onchange = (): unknown => stage.send({ do: verb, on: box.checked });
  const box = h("input", { type: "checkbox", onchange });
  stage.watch(pick, (on) => {
    box.checked = on;
  });
  return option(box, label, hint);
}

/** A checkbox or a radio button, with a line of explanation. */
export function option(input: HTMLInputElement, label: string, hint: string): HTMLElement {
  return h("label", { class: "option" }, input, h("span", {}, label, h("small", {}, hint)));
}

/** A row of buttons, of which one is pressed. */
export class Segments {
  readonly element: HTMLElement;
  readonly #choose: (name: string) => unknown;
  #chosen = "";

  constructor(label: string, choices: Choice[], choose: (name: string) => unknown) {
    this.element = h("div", { class: "segments", role: "group", "aria-label": label });
    this.#choose = choose;
    this.offer(choices);
  }

  offer(choices: Choice[]): void {
    const segment = ({ name, text }: Choice): HTMLElement =>
      h("button", { type: "button", value: name, onclick: () => this.#choose(name) }, text);
    this.element.replaceChildren(...choices.map(segment));
    this.show(this.#chosen);
  }

  readonly show = (chosen: string): void => {
    this.#chosen = chosen;
    for (const segment of this.element.querySelectorAll("button")) {
      segment.setAttribute("aria-pressed", String(segment.value === chosen));
    }
  };
}

/** Segments whose choices, and the one that is pressed, follow the status. */
export function liveSegments(
  stage: Stage,
  label: string,
  choices: Pick<Choice[] | null | undefined>,
  chosen: Pick<string | number | undefined>,
  choose: (name: string) => Command,
): HTMLElement {
  const segments = new Segments(label, [], (name) => stage.send(choose(name)));
  stage.watch(choices, (all) => segments.offer(all ?? []));
  stage.watch(chosen, (name) => segments.show(String(name)));
  return segments.element;
}

/** A dialog that Go opens and closes. Escape dismisses it. */
export function liveDialog(stage: Stage, shown: Pick<boolean>, dialog: HTMLDialogElement): HTMLElement {
  dialog.addEventListener("cancel", () => stage.send({ do: "dismiss" }));
  stage.watch(shown, (open) => (open ? dialog.showModal() : dialog.close()));
  return dialog;
}

/** A value between a button that lowers it and one that raises it. */
export function stepper(stage: Stage, what: string, pick: Pick<string>, step: (by: number) => unknown): HTMLElement {
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": what },
    iconButton("down", `Lower ${what.toLowerCase()}`, () => step(-1)),
    liveText(stage, pick, h("span", { "aria-live": "polite" })),
    iconButton("up", `Higher ${what.toLowerCase()}`, () => step(1)),
  );
}
