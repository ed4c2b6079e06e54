// The reading of a file that needed a guess, before it replaces the maze. Go holds all of its state.
import "./preview.css";
import { button, liveDialog, liveSegments, liveText, Segments, shownIf, usefulIf } from "../parts/controls";
import { h, svg } from "../stage/dom";
import type { Command, Endpoint, Inscription, Sheet, Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { movesChoice } from "./search-rules";

export function previewDialog(stage: Stage): HTMLElement {
  const answer = (verb: "confirm" | "dismiss") => (): unknown => stage.send({ do: verb });
  const open = usefulIf(stage, (status) => !status.import?.unusable, button("Open", answer("confirm"), "primary"));
  open.autofocus = true;
  const verdict = liveText(stage, (status) => status.import?.verdict ?? "", h("p", { role: "status" }));
  stage.watch(
    (status) => status.import?.trouble,
    (trouble) => verdict.classList.toggle("trouble", trouble === true),
  );
  const moves = (status: Status): number | undefined => status.import?.moves;
  const dialog = h(
    "dialog",
    { class: "card preview", "aria-label": "How the file is read" },
    h(
      "div",
      { class: "preface" },
      liveText(stage, (status) => status.import?.name ?? "", h("h2")),
      verdict,
    ),
    sheetView(stage),
    h(
      "div",
      { class: "choices" },
      field("Solid", solidChoice(stage)),
      field("A tap moves", endChoice(stage)),
      shownIf(stage, moves, field("Moves", movesChoice(stage, moves))),
      liveText(stage, (status) => status.import?.note ?? "", h("p", { class: "hint" })),
    ),
    h("div", { class: "row answers" }, button("Cancel", answer("dismiss")), open),
  );
  return liveDialog(stage, (status) => status.import !== undefined, dialog);
}

function field(label: string, choice: HTMLElement): HTMLElement {
  return h("div", { class: "choice" }, h("small", {}, label), choice);
}

/** Several values may be solid. The buttons stay while those change, so that one keeps the focus. */
function solidChoice(stage: Stage): HTMLElement {
  const values = new Segments("Solid", [], (value) => stage.send({ do: "flip-solid", value }));
  stage.watch(
    (status) => status.import?.values?.map(({ name, text }) => ({ name, text })) ?? [],
    (choices) => values.offer(choices),
  );
  stage.watch(
    (status) => status.import?.values ?? [],
    (all) => {
      for (const [i, { solid }] of all.entries()) values.element.children[i]?.setAttribute("aria-pressed", `${solid}`);
    },
  );
  return values.element;
}

function endChoice(stage: Stage): HTMLElement {
  const choices = [
    { name: "start", text: "the start" },
    { name: "goal", text: "the goal" },
  ];
  const choose = (end: string): Command => ({ do: "pick-endpoint", endpoint: end as Endpoint });
  return liveSegments(
    stage,
    "A tap moves",
    () => choices,
    (status) => status.import?.placing,
    choose,
  );
}

function sheetView(stage: Stage): SVGElement {
  const view = svg("svg", {
    class: "sheet",
    tabindex: 0,
    role: "application",
    "aria-label": "The maze as it is read. The arrow keys move the start or the goal.",
  }) as SVGSVGElement;
  view.onclick = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(view.getScreenCTM()?.inverse());
    stage.send({ do: "place-endpoint", x, y });
  };
  view.onkeydown = (event) => {
    if (!/^(Arrow.*|Page.*|s|g|Enter)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    stage.send({ do: "key", name: event.key });
  };
  stage.watch(
    (status) => status.import?.sheet,
    (sheet) => sheet && draw(view, sheet),
  );
  return view;
}

function draw(view: SVGElement, { rows, cell, values, ends }: Sheet): void {
  const lines = rows ?? [];
  const [width, height] = [lines[0]?.length ?? 0, lines.length];
  const squares = (kind: string, runs: RegExp): SVGElement => {
    const boxes = lines.flatMap((line, y) =>
      [...line.matchAll(runs)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
    );
    return svg("path", { class: kind, d: boxes.join("") });
  };
  const letters = ({ x, y, text }: Inscription, size: number, kind = ""): SVGElement =>
    svg("text", { x, y, "font-size": size, class: kind }, text);
  const value = (it: Inscription): SVGElement =>
    letters(it, 0.45, lines[Math.floor(it.y)]?.[Math.floor(it.x)] === "#" ? "" : "on-floor");
  const r = Math.max(0.4 * cell, Math.max(width, height) / 40);
  const end = (it: Inscription): SVGElement =>
    svg("g", { class: `end ${it.text}` }, svg("circle", { cx: it.x, cy: it.y, r }), letters(it, 1.25 * r));
  view.setAttribute("viewBox", `0 0 ${width} ${height}`);
  view.replaceChildren(
    squares("open", /[^ ]+/g),
    squares("solid", /#+/g),
    squares("route", /\*+/g),
    ...(values ?? []).map(value),
    ...(ends ?? []).map(end),
  );
}
