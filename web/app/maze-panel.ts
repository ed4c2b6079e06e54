import { button, liveList, pressedIf } from "../parts/controls";
import { saveMaze } from "../parts/saving";
import { isRace, runsOf } from "../parts/words";
import { h, setText } from "../stage/dom";
import { chooseFile } from "../stage/files";
import { defaultMaze, type Status, samples } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { section } from "./drawer";
import { formatField, openFiles, saveTrace, sizeField } from "./files";

export function mazePanel(stage: Stage, makeRoom: () => void): HTMLElement {
  const choices = samples.map(({ name: id, text }, i) => {
    const choice = button(text, () => stage.send({ do: "sample", id, play: true }));
    choice.title = id;
    choice.prepend(h("img", { src: `stills/sample-${i}.png`, alt: "", loading: "lazy", width: 300, height: 200 }));
    return pressedIf(stage, ({ maze }) => maze?.isID === true && maze.name === id, choice);
  });
  return h(
    "div",
    { class: "sections" },
    h("div", { class: "samples", role: "group", "aria-label": "Samples" }, ...choices),
    section("By ID", ...idForm(stage)),
    section("From a file", ...fileForm(stage, makeRoom)),
    section("Save", ...saveForm(stage), traceButtons(stage)),
  );
}

const verbatim = { type: "text", spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

function idForm(stage: Stage): HTMLElement[] {
  const id = h("input", { ...verbatim, "aria-label": "Maze ID", placeholder: defaultMaze, required: true });
  stage.watch(
    ({ maze }) => (maze?.isID ? maze.name : ""),
    (name) => {
      id.value = name;
    },
  );
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    stage.send({ do: "open", id: id.value, play: true });
  };
  return [
    h("form", { class: "row field", onsubmit }, id, h("button", {}, "Open")),
    h(
      "p",
      { class: "hint" },
      "Kind (tower, tunnels, caves, mouse, contest, grid or levels), size and seed. Add :traps for an unfair mine.",
    ),
  ];
}

function fileForm(stage: Stage, makeRoom: () => void): HTMLElement[] {
  // The panel gives way once the file shows. After a refusal it stays, as its fields may be the remedy.
  let awaited = false;
  stage.watch(
    ({ starts }) => starts,
    () => {
      if (awaited) makeRoom();
      awaited = false;
    },
  );
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    chooseFile((file) => {
      awaited = true;
      return openFiles(stage, [file]);
    });
  };
  const sized = h("label", { class: "row field" }, h("small", {}, "Size, for bare bits or hex"), sizeField);
  const read = h("label", { class: "row field" }, h("small", {}, "Read it as"), formatField);
  return [
    h("form", { class: "stack", onsubmit }, h("button", {}, "Open a file…"), read, sized),
    h(
      "p",
      { class: "hint" },
      "A mine, a tower, a micromouse maze, a grid, a picture or a saved run. You can also drop it on the page.",
    ),
  ];
}

const formatNames: Record<string, string> = {
  grid: "Block grid (.grid)",
  levels: "3D grid (.levels)",
  text: "Text drawing (.txt)",
  maz: "Binary (.maz)",
  num: "mms numbers (.num)",
  c: "C array (.c)",
  bits: "Wall bits (.bits)",
  hex: "Wall bits in hex (.hex)",
  cells: "A hex digit a cell (.cells)",
  tower: "Tower (.tower)",
  mine: "Mine (.mine)",
};

function saveForm(stage: Stage): HTMLElement[] {
  const losses = h("p", { class: "hint warning", role: "status" });
  // The first format loses nothing, which spares writing a large maze to find that out.
  const warn = (): void => {
    const warnings = format.selectedIndex > 0 && stage.running ? stage.call("save", format.value)[2] : null;
    setText(losses, warnings ? `Mind: ${warnings.join("; ")}.` : "");
  };
  const format = h("select", { "aria-label": "Format", onchange: warn });
  const entry = (name: string): HTMLElement => h("option", { value: name }, formatNames[name] ?? name);
  liveList(stage, ({ maze }) => maze?.formats, format, entry);
  stage.watch(({ starts }) => starts, warn);
  const save = button("Save maze", () => saveMaze(stage, format.value));
  return [h("div", { class: "row field" }, format, save), losses];
}

function traceButtons(stage: Stage): HTMLElement {
  const labels = (status: Status): string[] =>
    runsOf(status).map(({ solver }) => (isRace(status) ? `Save the run of ${solver}` : "Save this run"));
  const save = (label: string, run: number): HTMLElement => button(`${label} (.trace)`, () => saveTrace(stage, run));
  return liveList(stage, labels, h("div", { class: "stack" }), save);
}
