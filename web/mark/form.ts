// The settings. Each field has the name of its flag of `lampless grade`, and the address keeps them by those names.

import { h } from "../stage/dom";
import { estimates, explorers, formats, type Settings, searches } from "../stage/protocol";

const defaults: Partial<Settings> = { as: "astar", on: "grid:20x12:1-10" };
const offered = [...searches, ...explorers];

/** The fields that give files, made elsewhere. */
export interface FileFields {
  handins: HTMLElement;
  mazes: HTMLElement;
  modules: HTMLElement;
}

export class Form {
  readonly element: HTMLFieldSetElement;
  readonly #boxes = offered.map((name) => h("input", { type: "checkbox", value: name }));
  readonly #fields: Record<keyof Settings, HTMLInputElement | HTMLSelectElement> = {
    as: text("astar:2, flood"),
    on: text(""),
    estimate: menu("The maze's own", estimates),
    moves: menu("The maze's own", ["4", "8"]),
    sense: text("3"),
    timeout: text("2, more if large"),
    within: text("Any"),
    names: menu("aliases", ["names"]),
    solid: text("#"),
    start: text("row=0,col=0"),
    goal: text("F"),
    format: menu("What it looks like", formats),
    size: text("16x16"),
  };

  constructor(files: FileFields, changed: () => void) {
    const { as, on, estimate, moves, sense, timeout, within, names, solid, start, goal, format, size } = this.#fields;
    const more = h(
      "details",
      { class: "more" },
      h("summary", {}, "More settings"),
      group("Your course's own modules, such as util.py", files.modules),
      group(
        "Marking",
        labelled("Other solvers", as),
        labelled("Estimate", estimate),
        labelled("Moves in a grid", moves),
        labelled("Cells an explorer sees", sense),
        labelled("Seconds for a maze", timeout),
        labelled("Blind moves, as times par", within),
        labelled("League table shows", names),
      ),
      group(
        "Reading your maze files",
        labelled("Solid", solid),
        labelled("Start", start),
        labelled("Goal", goal),
        labelled("Format", format),
        labelled("Size", size),
      ),
    );
    const chips = this.#boxes.map((box) => h("label", { class: "chip" }, box, box.value));
    on.setAttribute("aria-label", "Mazes, by ID or link");
    this.element = h(
      "fieldset",
      { class: "settings", "aria-label": "Settings" },
      step("1. Hand-ins", files.handins),
      step(
        "2. Search",
        h("div", { class: "row" }, ...chips),
        h(
          "p",
          { class: "hint" },
          "Each that you tick gets a row. “any” marks the route and its cost, and not the order. The last two are explorers. A blind solver, such as flood, goes under More settings.",
        ),
      ),
      step(
        "3. Mazes",
        on,
        h(
          "p",
          { class: "hint" },
          "Students practise on seeds 1 to 20. For unseen mazes, choose large seeds of your own.",
        ),
        files.mazes,
      ),
      more,
    );
    this.element.addEventListener("change", () => {
      const chosen = Object.entries(this.settings).filter(([name, value]) => value !== (defaults[name as "as"] ?? ""));
      history.replaceState(null, "", `#${new URLSearchParams(chosen)}`.replace(/%3A/g, ":").replace(/%2C/g, ","));
      changed();
    });
    const follow = (): void => {
      this.#show({ ...defaults, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });
      more.open ||= Object.values(this.#fields).some((field) => field !== on && field.value);
    };
    follow();
    addEventListener("hashchange", () => {
      follow();
      changed();
    });
  }

  get settings(): Partial<Settings> {
    const typed = Object.fromEntries(Object.entries(this.#fields).map(([name, { value }]) => [name, value.trim()]));
    const ticked = this.#boxes.filter(({ checked }) => checked).map(({ value }) => value);
    return { ...typed, as: [...ticked, typed.as].filter(Boolean).join(",") };
  }

  #show(settings: Partial<Settings>): void {
    const names = settings.as?.split(",") ?? [];
    for (const box of this.#boxes) box.checked = names.includes(box.value);
    const shown = { ...settings, as: names.filter((name) => !offered.includes(name)).join(",") };
    for (const [name, field] of Object.entries(this.#fields)) field.value = shown[name as keyof Settings] ?? "";
  }
}

function text(placeholder: string): HTMLInputElement {
  return h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", placeholder });
}

function menu(unset: string, names: string[]): HTMLSelectElement {
  return h("select", {}, h("option", { value: "" }, unset), ...names.map((name) => h("option", {}, name)));
}

function labelled(label: string, field: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), field);
}

function step(title: string, ...children: HTMLElement[]): HTMLElement {
  return h("fieldset", { class: "step" }, h("legend", {}, title), ...children);
}

function group(title: string, ...children: HTMLElement[]): HTMLElement {
  return h("fieldset", { class: "group" }, h("legend", {}, title), ...children);
}
