// What a single run has done so far, in numbers and words.
import "./readout.css";
import { h, setChildren, setText } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { liveList, liveText, shownIf } from "./controls";
import { icon } from "./icons";
import { numeral } from "./words";

export function counts(stage: Stage): HTMLElement {
  const list = h("dl", { class: "counts" });
  stage.subscribe(({ runs }) => {
    const tallies = runs?.[0]?.tallies ?? [];
    if (list.children.length !== tallies.length)
      list.replaceChildren(...tallies.map(() => h("div", {}, h("dt"), h("dd"))));
    for (const [i, { noun, value }] of tallies.entries()) {
      const [term, figure] = list.children[i]?.children ?? [];
      if (term) setText(term, noun);
      if (figure) setText(figure, numeral(value));
    }
  });
  return list;
}

export function isSearch({ runs }: Status): boolean {
  return Boolean(runs?.[0]?.counts.expanded || runs?.[0]?.queueLength);
}

/** What has just happened, unless the picture says so, and why the solver does what it does next, or else how the run ended. */
export function caption(stage: Stage): HTMLElement {
  const happened = liveText(stage, ({ runs }) => runs?.[0]?.caption ?? "", h("b"));
  const reason = liveText(stage, ({ runs, layers }) => (layers.thinking && runs?.[0]?.next) || "", h("span"));
  const running = shownIf(stage, ({ runs }) => !runs?.[0]?.ending, h("p", {}, happened, " ", reason));
  return h("div", { class: "caption" }, running, ending(stage));
}

export function ending(stage: Stage): HTMLElement {
  return verdict(stage, ({ runs }) => [runs?.[0]?.ending ?? "", !runs?.[0]?.trouble]);
}

/** A sentence of good or bad news, hidden while it is empty. */
export function verdict(stage: Stage, pick: (status: Status) => [text: string, good: boolean]): HTMLElement {
  const line = h("p", { class: "verdict", hidden: true });
  stage.watch(pick, ([text, good]) => {
    line.hidden = text === "";
    line.classList.toggle("good", good);
    setChildren(line, icon(good ? "tick" : "warning"), h("span", {}, text));
  });
  return line;
}

/** The front of the queue of a search with a map. */
export function queue(stage: Stage): HTMLElement {
  const title = liveText(stage, ({ runs }) => `Queue of ${numeral(runs?.[0]?.queueLength ?? 0)}`, h("b"));
  const entry = (text: string): HTMLElement => h("li", {}, text);
  const list = liveList(stage, ({ runs }) => runs?.[0]?.queue, h("ol"), entry);
  // A student's search keeps its queue to itself.
  const shown = ({ layers, quiz, runs }: Status): unknown =>
    layers.thinking && !quiz && runs?.[0]?.queueLength && !runs[0].ending;
  const heading = h("p", {}, title, " ", h("small", {}, "(next first, with its priority)"));
  return shownIf(stage, shown, h("div", { class: "queue" }, heading, list));
}
