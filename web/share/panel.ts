import { button, option } from "../parts/controls";
import { download, h, setText } from "../stage/dom";
import { messageOf, type Stage } from "../stage/stage";
import "./calls";
import "./share.css";
import { iframe, link, reach, tag } from "./snippets";
import type { Format, Order, Reply } from "./worker";

/** Share and Export. code returns the viewer's own solver, if they have written one. */
export function sharePanel(stage: Stage, code: () => string | undefined): HTMLElement {
  return h("div", { class: "stack share" }, ...copying(stage, code), h("h3", {}, "Export"), ...exporting(stage));
}

function copying(stage: Stage, code: () => string | undefined): HTMLElement[] {
  const news = h("p", { class: "hint", role: "status" });
  const field = h("textarea", { rows: 4, readonly: true, hidden: true, "aria-label": "What was copied" });
  const withCode = h("input", { type: "checkbox", checked: true });
  const codeOption = option(withCode, "Put my solver in the link", "It runs only when the reader presses Run");
  // The editor tells nobody of its changes, so look whenever the panel comes into view.
  const copyLink = button(
    "Copy link",
    () => copy("link", () => link(stage, (withCode.checked && code()) || "")),
    "primary",
  );
  new IntersectionObserver(() => {
    codeOption.hidden = !code();
    field.hidden = true;
    setText(news, "");
  }).observe(copyLink);

  async function copy(what: string, make: () => string): Promise<void> {
    try {
      field.value = make();
    } catch (error) {
      stage.say(messageOf(error), true);
      return;
    }
    field.hidden = false;
    try {
      await navigator.clipboard.writeText(field.value);
      stage.send({ do: "saved" });
      setText(news, `Copied the ${what}. ${caveats(stage)}`);
    } catch {
      field.focus();
      field.select();
      setText(news, `This browser would not copy it, so copy the text below. ${caveats(stage)}`);
    }
  }
  field.addEventListener("copy", () => stage.send({ do: "saved" }));

  const embed = button("Copy embed code", () => copy("embed code", () => tag(stage)));
  const frame = button("Copy iframe code", () => copy("iframe code", () => iframe(stage)));
  frame.title = "For course systems that strip scripts";
  return [h("div", { class: "row" }, copyLink), h("div", { class: "row" }, embed, frame), codeOption, news, field];
}

function caveats(stage: Stage): string {
  const where = reach(location.hostname);
  const left = (stage.status?.runs?.length ?? 0) > (stage.call("state").solvers?.length ?? 0);
  return [
    where &&
      `Its address is local, so it works ${where}. For others, put the site on a web host, or export a web page.`,
    left && "It holds the maze but not your own run; an exported web page holds both.",
  ]
    .filter(Boolean)
    .join(" ");
}

const formats: [Format, name: string, hint: string, type: string][] = [
  ["png", "PNG", "this step", "image/png"],
  ["svg", "SVG", "this step, scalable", "image/svg+xml"],
  ["gif", "GIF", "the whole run", "image/gif"],
  ["html", "Web page", "plays offline", "text/html"],
];

const longestGIFSide = 720;
const longestPNGSide = 4096;

function exporting(stage: Stage): HTMLElement[] {
  let worker: Worker | undefined;
  const bar = h("progress", { max: 1, "aria-label": "Exporting" });
  const stop = (): void => {
    worker?.terminate();
    if (progress.contains(document.activeElement)) buttons[0]?.focus();
    progress.hidden = true;
  };
  const progress = h("div", { class: "row", hidden: true }, bar, button("Cancel", stop));
  const fail = (problem: string): void => {
    stop();
    stage.say(`Nothing was exported: ${problem}.`, true);
  };

  const start = (format: Format, type: string): void => {
    stop();
    const name = stage.call("fileName", `.${format}`);
    const order = orderFor(stage, format);
    worker = new Worker(`export.js${new URL(WASM_PATH, location.href).search}`);
    worker.onerror = () => fail("the exporter could not be loaded");
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
      if ("done" in reply) bar.value = reply.done;
      else if ("problem" in reply) fail(reply.problem);
      else {
        stop();
        download(name, reply.file, type);
        stage.say(`Exported ${name}.`);
      }
    };
    worker.postMessage(order);
    bar.removeAttribute("value");
    progress.hidden = false;
  };
  const buttons = formats.map(([format, name, hint, type]) => {
    const onclick = (): void => {
      try {
        start(format, type);
      } catch (error) {
        fail(messageOf(error));
      }
    };
    return h("button", { type: "button", onclick }, name, h("small", {}, hint));
  });
  return [h("div", { class: "formats" }, ...buttons), progress];
}

/** An export has the shape of the picture on the screen. */
function orderFor(stage: Stage, format: Format): Order {
  const { clientWidth, clientHeight } = stage.element;
  const longest = Math.max(clientWidth, clientHeight);
  const shrink = format === "gif" ? Math.min(longestGIFSide / longest, 1) : 1;
  const [width, height] = [Math.round(clientWidth * shrink), Math.round(clientHeight * shrink)];
  return { format, width, height, scale: Math.min(longestPNGSide / longest, 2), snapshot: stage.call("snapshot") };
}
