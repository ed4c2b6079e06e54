// What the marks say of the whole class.

import { h, setChildren } from "../stage/dom";
import type { CommonMistake, Summary } from "../stage/protocol";

const mostShown = 6;

const none = (): HTMLElement => h("li", { class: "hint" }, "None has been found.");

/** The commonest mistakes. Pressing one shows only those who made it. */
export class Mistakes {
  readonly #list = h("ol", {}, none());
  readonly #notes = h("div", { class: "stack", hidden: true });
  readonly #section = h("section", { class: "mistakes" }, h("h2", {}, "Commonest mistakes"), this.#list);
  readonly element = h("div", { class: "stack" }, this.#section, this.#notes);
  readonly #filter: (names?: string[]) => void;
  #all: CommonMistake[] = [];
  #chosen = "";

  constructor(filter: (names?: string[]) => void) {
    this.#filter = filter;
  }

  show({ mistakes, notes }: Summary): void {
    this.#all = mistakes ?? [];
    setChildren(this.#notes, ...(notes ?? []).map((text) => h("p", { class: "warning" }, text)));
    this.#notes.hidden = !notes;
    this.#draw();
  }

  #draw(): void {
    const focused = this.#list.querySelector<HTMLButtonElement>(":focus")?.value;
    const shown = this.#all.filter(({ text }, i) => i < mostShown || text === this.#chosen || text === focused);
    const buttons = shown.map(({ text, names }) => {
      const n = names?.length ?? 0;
      const onclick = (): void => {
        this.#chosen = this.#chosen === text ? "" : text;
        this.#draw();
      };
      const attributes = { type: "button", value: text, "aria-pressed": String(text === this.#chosen), onclick };
      return h("button", attributes, h("b", {}, String(n)), h("span", {}, text));
    });
    setChildren(this.#list, ...buttons.map((button) => h("li", {}, button)), shown.length === 0 && none());
    buttons.find(({ value }) => value === focused)?.focus({ preventScroll: true });
    this.#filter(this.#all.find(({ text }) => text === this.#chosen)?.names ?? undefined);
  }
}
