import { button, option } from "../parts/controls";
import { h, setText } from "../stage/dom";
import { messageOf, type Stage } from "../stage/stage";
import type { LinkedSolver } from "./calls";
import "./share.css";
import { exporting } from "./exports";
import { iframe, link, reach, type Snippet, tag } from "./snippets";

/** Share and Export. solver returns the viewer's own, if there is anything to tell of it. */
export function sharePanel(stage: Stage, solver: () => LinkedSolver | undefined): HTMLElement {
  const { elements, begin } = exporting(stage);
  const copies = copying(stage, solver, () => begin("png"));
  return h("div", { class: "stack share" }, ...copies, h("h3", {}, "Export"), ...elements);
}

function copying(stage: Stage, solver: () => LinkedSolver | undefined, saveStill: () => string): HTMLElement[] {
  const news = h("p", { class: "hint", role: "status" });
  const field = h("textarea", { rows: 4, readonly: true, hidden: true, "aria-label": "What was copied" });
  const withCode = h("input", { type: "checkbox", checked: true });
  const codeOption = option(withCode, "Put my solver in the link", "It runs only when the reader presses Run");
  // The editor tells nobody of its changes, so look whenever the panel comes into view.
  const copyLink = button(
    "Copy link",
    () => copy("link", () => link(stage, (withCode.checked && solver()) || {})),
    "primary",
  );
  new IntersectionObserver(() => {
    codeOption.hidden = !solver();
    field.hidden = true;
    setText(news, "");
  }).observe(copyLink);

  async function copy(what: string, make: () => Snippet): Promise<void> {
    let snippet: Snippet;
    try {
      snippet = make();
    } catch (error) {
      stage.say(messageOf(error), true);
      return;
    }
    field.value = snippet.text;
    field.hidden = false;
    try {
      await navigator.clipboard.writeText(field.value);
      stage.send({ do: "saved" });
      setText(news, `Copied the ${what}. ${caveats(snippet)}`);
    } catch {
      field.focus();
      field.select();
      setText(news, `This browser would not copy it, so copy the text below. ${caveats(snippet)}`);
    }
  }
  field.addEventListener("copy", () => stage.send({ do: "saved" }));

  const withStill = h("input", { type: "checkbox" });
  const stillOption = option(withStill, "Put a still in the embed code", "Saves a PNG, for loading, print and feeds");
  const embedCode = (): Snippet => tag(stage, withStill.checked ? saveStill() : undefined);
  const embed = button("Copy embed code", () => copy("embed code", embedCode));
  const frame = button("Copy iframe code", () => copy("iframe code", () => iframe(stage)));
  frame.title = "For course systems that strip scripts";
  return [
    h("div", { class: "row" }, copyLink),
    h("div", { class: "row" }, embed, frame),
    stillOption,
    codeOption,
    news,
    field,
  ];
}

function caveats({ lacks, advice }: Snippet): string {
  const where = reach(location.hostname);
  return [
    advice,
    where &&
      `Its address is local, so it works ${where}. For others, put the site on a web host, or export a web page.`,
    lacks.length > 0 && `It cannot hold ${new Intl.ListFormat("en").format(lacks)}; an exported web page can.`,
  ]
    .filter(Boolean)
    .join(" ");
}
