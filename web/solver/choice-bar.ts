import { Segments } from "../parts/controls";
import { h, setChildren } from "../stage/dom";
import { explorers, searches } from "../stage/protocol";
import type { Choice, Drafts } from "./drafts";

const languages = [
  { name: "javascript", text: "JavaScript" },
  { name: "python", text: "Python" },
];

const tasks = [
  { name: "blind", text: "In the dark" },
  { name: "search", text: "Search" },
  { name: "explore", text: "Explore" },
];

/** The language, the task, and what that is to be checked as. */
export class ChoiceBar {
  readonly element: HTMLElement;
  readonly #drafts: Drafts;
  readonly #language: Segments;
  readonly #task: Segments;
  readonly #as = h("select");
  readonly #checkedAs = h("label", { class: "solver-as" }, "Check as ", this.#as);
  readonly #searches = new Set(searches); // a link may add another, such as astar:2

  constructor(drafts: Drafts) {
    this.#drafts = drafts;
    this.#language = new Segments("Language", languages, (name) =>
      drafts.choose({ language: name as Choice["language"] }),
    );
    this.#task = new Segments("Task", tasks, (name) => drafts.choose({ task: name as Choice["task"] }));
    this.#as.onchange = () => drafts.choose({ as: this.#as.value });
    this.element = h("div", { class: "solver-choices" }, this.#language.element, this.#task.element, this.#checkedAs);
  }

  update(): void {
    const { language, task, as } = this.#drafts.choice;
    this.#language.show(language);
    this.#task.show(task);
    const names = task === "search" ? [...this.#searches.add(as)] : explorers;
    setChildren(this.#as, ...names.map((name) => h("option", { value: name }, name)));
    this.#as.value = as;
    this.#checkedAs.hidden = task === "blind";
  }
}
