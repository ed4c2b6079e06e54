// The Export buttons. Each export has a worker and a row of its own, so none waits for another or ends it.
import { button } from "../parts/controls";
import { h, type Size, setChildren } from "../stage/dom";
import { download } from "../stage/files";
import type { Format, Order } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import type { Reply } from "./worker";

const formats: [Format, name: string, hint: string, type: string][] = [
  ["png", "PNG", "this step", "image/png"],
  ["svg", "SVG", "this step, scalable", "image/svg+xml"],
  ["gif", "GIF", "the whole run", "image/gif"],
  ["html", "Web page", "plays offline", "text/html"],
];

const longestGIFSide = 720;
const longestPNGSide = 4096;

interface Exporting {
  elements: HTMLElement[];
  /** Begins to export what is on screen, and returns the name of the file. */
  begin(format: Format): string;
}

export function exporting(stage: Stage, pictureSize: () => Size, withSource: () => boolean): Exporting {
  const jobs = h("div", { class: "stack jobs" });
  const begin = (format: Format): string => {
    const row = h("div", { class: "row" });
    jobs.append(row);
    const leave = (): void => {
      if (row.contains(document.activeElement)) buttons[0]?.focus();
      row.remove();
    };
    const [name, type] = [stage.call("fileName", `.${format}`), formats.find(([it]) => it === format)?.[3]];
    start({ stage, row, leave, type, name, order: orderFor(stage, pictureSize(), format, withSource()) });
    return name;
  };
  const buttons = formats.map(([format, name, hint]) =>
    h("button", { type: "button", onclick: () => begin(format) }, name, h("small", {}, hint)),
  );
  return { elements: [h("div", { class: "formats" }, ...buttons), jobs], begin };
}

interface Job {
  stage: Stage;
  row: HTMLElement;
  /** Takes the row away. */
  leave(): void;
  name: string;
  type: string | undefined;
  order: Order;
}

function start(job: Job): void {
  const { stage, row, name } = job;
  const worker = new Worker(`export.js${new URL(WASM_PATH, location.href).search}`);
  const bar = h("progress", { max: 1, "aria-label": `Exporting ${name}` });
  const cancel = button("Cancel", () => {
    worker.terminate();
    job.leave();
  });
  const fail = (problem: string): void => {
    worker.terminate();
    const text = h("p", { role: "alert" }, `${name} was not exported: ${problem}.`);
    setChildren(
      row,
      text,
      button("Try again", () => start(job)),
      cancel,
    );
    if (row.clientWidth === 0) stage.say(text.textContent, true);
  };
  worker.onerror = () => fail("the exporter could not be loaded");
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
    if ("done" in reply) bar.value = reply.done;
    else if ("problem" in reply) fail(reply.problem);
    else {
      worker.terminate();
      job.leave();
      download(name, reply.file, job.type);
      stage.say(`Exported ${name}.`);
    }
  };
  worker.postMessage(job.order);
  setChildren(row, h("small", {}, job.order.format.toUpperCase()), bar, cancel);
}

/** An export has the shape of the picture, as it is with no panel open. */
function orderFor(stage: Stage, picture: Size, format: Format, withSource: boolean): Order {
  const longest = Math.max(picture.width, picture.height);
  const shrink = format === "gif" ? Math.min(longestGIFSide / longest, 1) : 1;
  const [width, height] = [Math.round(picture.width * shrink), Math.round(picture.height * shrink)];
  return {
    format,
    width,
    height,
    scale: Math.min(longestPNGSide / longest, 2),
    state: stage.call("state"),
    withSource,
  };
}
