// The page "Mark a class". It joins the settings to the results, and sees that no marks are lost unasked.

import "../stage/stage.css";
import { button } from "../parts/controls";
import { h, setChildren, setText } from "../stage/dom";
import { messageOf } from "../stage/errors";
import { onDrop } from "../stage/files";
import { guardLeaving } from "../stage/memory";
import type { Plan } from "../stage/protocol";
import { appAddress } from "../stage/site";
import { tooOld } from "../stage/support";
import { followTheme } from "../stage/theme";
import { count } from "./count";
import { Form } from "./form";
import { Judge } from "./judge";
import { type Owner, PileField } from "./pile";
import { askAboutMarks } from "./question";
import { Results } from "./results";
import "./mark.css";

class Page {
  readonly element: HTMLElement;
  readonly #judge = new Judge();
  readonly #form: Form;
  readonly #mark = button("Mark", () => this.#begin(), "primary");
  readonly #outlook = h("p", { role: "status", class: "outlook" });
  readonly #problem = h("p", { role: "alert", class: "problem" });
  readonly #notes = h("div", { class: "stack notes" });
  readonly #guard = guardLeaving();
  #results: Results | undefined;
  /** Settles once the judge has all the files that were given. */
  #loaded: Promise<unknown> = Promise.resolve();
  #previews = 0;
  #beginning = false;

  constructor() {
    const owner = (agrees: Owner["agrees"]): Owner => ({
      agrees,
      changed: (loading) => void this.#preview(loading),
      complain: (error) => this.#complain(error),
    });
    const [judge, aside] = [this.#judge, owner(async () => true)];
    const handins = new PileField(
      judge,
      "handins",
      owner(() => this.#clear()),
      "Drop your course's zip here, or a folder, or Python files.",
      { files: "Choose a zip", folder: "Choose a folder" },
    );
    const mazes = new PileField(judge, "on", aside, "", { files: "Choose maze files" });
    const modules = new PileField(judge, "with", aside, "", { files: "Choose files", folder: "Choose a folder" });
    this.#form = new Form({ handins: handins.element, mazes: mazes.element, modules: modules.element }, () =>
      this.#preview(),
    );
    const action = h("div", { class: "action" }, this.#mark, this.#outlook);
    this.element = h("div", { class: "stack setup" }, this.#form.element, action, this.#problem, this.#notes);

    onDrop((event) => handins.drop(event));
    void this.#preview();
  }

  /** Says what the settings would mark, or what is wrong with them. */
  async #preview(loading?: Promise<void>): Promise<void> {
    const turn = ++this.#previews;
    // If the page grew shorter as a field lost the focus, Mark would slide from under the press.
    this.element.style.minHeight = this.#results ? "" : `${this.element.offsetHeight}px`;
    setText(this.#problem, "");
    if (loading) {
      setText(this.#outlook, "Reading the files…");
      this.#loaded = Promise.allSettled([this.#loaded, loading]);
    }
    try {
      await loading;
      await this.#loaded;
      const plan = await this.#judge.call("plan", this.#form.settings);
      if (turn === this.#previews) this.#showPlan(plan);
    } catch (error) {
      if (turn !== this.#previews && !loading) return;
      this.#showPlan();
      this.#complain(error);
    }
  }

  #showPlan(plan?: Plan): void {
    const traps = plan?.traps ? `, and ${count(plan.traps, "small trap")} for the classic mistakes` : "";
    setText(
      this.#outlook,
      plan?.students ? `${count(plan.students.length, "hand-in")} on ${count(plan.mazes, "maze")}${traps}.` : "",
    );
    setChildren(
      this.#notes,
      notes(plan?.warnings, (n) => count(n, "warning")),
      notes(plan?.skipped, (n) => `${count(n, "note")} on files that were not used`),
    );
  }

  #complain(error: unknown): void {
    setText(this.#problem, `${messageOf(error).replace(/^(?![^ ]*[.:])./, (first) => first.toUpperCase())}.`);
  }

  async #begin(): Promise<void> {
    if (this.#beginning) return;
    this.#beginning = true;
    try {
      await this.#loaded;
      const { settings } = this.#form;
      // Settings that are refused must not cost the marks that are there.
      if (!(await this.#judge.call("plan", settings)).students) throw new Error("choose the hand-ins first");
      if (!(await this.#clear())) return;
      const results = new Results(this.#judge, await this.#judge.call("begin", settings), () => this.#watch());
      this.#results = results;
      this.element.style.minHeight = "";
      this.element.after(results.element);
      results.go();
      results.element.scrollIntoView();
    } catch (error) {
      this.#complain(error);
    } finally {
      this.#beginning = false;
    }
  }

  /** Removes the results, and reports whether the marker let it. */
  async #clear(): Promise<boolean> {
    const results = this.#results;
    if (!results) return true;
    if (results.unsaved > 0) {
      const reply = await askAboutMarks("The marks below are not saved, and would be lost.");
      if (reply === "cancel") return false;
      await results.stop();
      if (reply === "save" && !(await results.save())) return false;
    }
    await results.remove();
    this.#results = undefined;
    this.#watch();
    return true;
  }

  #watch(): void {
    const results = this.#results;
    this.#guard(results !== undefined && (results.running || results.unsaved > 0));
    this.#mark.classList.toggle("primary", !results);
    setText(this.#mark, results ? "Mark again" : "Mark");
  }
}

/** A few are shown, and many are folded away. */
function notes(texts: string[] | null | undefined, title: (n: number) => string): HTMLElement | undefined {
  if (!texts) return undefined;
  const list = h("ul", {}, ...texts.map((text) => h("li", {}, text)));
  return h("details", { class: "warning", open: texts.length <= 3 }, h("summary", {}, title(texts.length)), list);
}

followTheme();
document.querySelector(".home")?.setAttribute("href", appAddress());
const refusal = tooOld() || (location.protocol === "file:" ? "a browser runs it only from a web server" : "");
document
  .querySelector("main")
  ?.append(refusal ? h("p", { role: "alert" }, `This page cannot mark: ${refusal}.`) : new Page().element);
