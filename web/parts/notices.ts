// What lies over the picture from time to time. Its container must be a positioned grid, with an area named stage.
import "./notices.css";
import { h, setChildren } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { button, iconButton, liveDialog, liveText, sendsAndLeaves, shownIf } from "./controls";
import { icon } from "./icons";
import { saveMaze } from "./saving";

/** Work under way, and the session's messages. */
export function notices(stage: Stage): HTMLElement {
  stage.watch(
    ({ margins, camera }) => ({ ...margins, close: camera.close === true }),
    ({ top, bottom, close }) => {
      const { style, classList } = document.documentElement;
      style.setProperty("--clear-top", `${top}px`);
      style.setProperty("--clear-bottom", `${bottom}px`);
      classList.toggle("close-up", close);
    },
  );
  return h("div", { class: "notices" }, progress(stage), message(stage));
}

function progress(stage: Stage): HTMLElement {
  const bar = h("progress", { max: 1, "aria-label": "Progress" });
  stage.watch(
    ({ busy }) => busy?.done ?? -1,
    (done) => (done < 0 ? bar.removeAttribute("value") : bar.setAttribute("value", String(done))),
  );
  const text = liveText(stage, ({ busy }) => busy?.text ?? "", h("span"));
  const cancel = button("Cancel", () => stage.send({ do: "cancel" }));
  return shownIf(stage, ({ busy }) => busy, h("div", { class: "card notice busy" }, text, bar, cancel));
}

/** A problem stays until it is put away. Other news goes once there has been time to read it. */
function message(stage: Stage): HTMLElement {
  const region = h("div", { "aria-live": "polite" });
  let timer: number | undefined;
  stage.watch(
    ({ message }) => message,
    ({ text, problem }) => {
      const clear = (): void => stage.say("");
      const close = iconButton("close", "Dismiss", () => {
        clear();
        stage.element.focus();
      });
      const words = h("span", { role: problem && "alert" }, text);
      setChildren(region, text && h("div", { class: "card notice" }, problem && icon("warning"), words, close));
      clearTimeout(timer);
      if (text && !problem) timer = window.setTimeout(clear, 4000 + 120 * text.length);
    },
  );
  return region;
}

/** What the solver knows of the place under the cursor. */
export function inspectCard(stage: Stage): HTMLElement {
  const jump = button("", () => stage.send({ do: "act" }));
  liveText(stage, ({ inspected }) => `Go to step ${inspected?.since}`, jump);
  const close = iconButton("close", "Stop inspecting", sendsAndLeaves(stage, { do: "dismiss" }));
  const facts = h("p");
  stage.watch(
    ({ inspected, runs }) => inspected && { ...inspected, named: runs?.length !== 1 },
    (cell) => {
      if (!cell) return;
      const hint = !cell.pinned && cell.since >= 0 && h("small", {}, "Click to keep this, and go to that step");
      const knows = `${cell.named ? `${cell.solver}: ` : ""}${cell.knows}${cell.note ? `. ${cell.note}` : ""}`;
      setChildren(facts, h("b", {}, cell.place), h("span", {}, knows), hint);
    },
  );
  const card = h(
    "div",
    { class: "card inspect", role: "group", "aria-label": "Inspected cell" },
    facts,
    shownIf(stage, ({ inspected }) => inspected?.pinned && inspected.since >= 0, jump),
    shownIf(stage, ({ inspected }) => inspected?.pinned, close),
  );
  return shownIf(stage, ({ inspected, mode, memory }) => inspected && mode !== "edit" && !memory, card);
}

/** Asks before work is lost, and offers to save edits first. */
export function question(stage: Stage): HTMLElement {
  const answer = (verb: "confirm" | "dismiss") => (): unknown => stage.send({ do: verb });
  const no = liveText(stage, ({ answers }) => answers.no, button("", answer("dismiss")));
  const yes = liveText(stage, ({ answers }) => answers.yes, button("", answer("confirm")));
  no.autofocus = true;
  const saveFirst = (): unknown => stage.send({ do: saveMaze(stage) ? "confirm" : "dismiss" });
  const dialog = h(
    "dialog",
    { class: "card question", role: "alertdialog", "aria-label": "Are you sure?" },
    liveText(stage, (status) => status.question, h("p")),
    h(
      "div",
      { class: "row" },
      no,
      yes,
      shownIf(stage, ({ answers }) => answers.save, button("Save", saveFirst, "primary")),
    ),
  );
  return liveDialog(stage, (status) => status.question !== "", dialog);
}
