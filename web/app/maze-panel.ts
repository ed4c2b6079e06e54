import { button, pressedIf } from "../parts/controls";
import { runsOf } from "../parts/words";
import { h } from "../stage/dom";
import { defaultMaze } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { section } from "./drawer";
import { chooseFile, openFile, saveMaze, saveTrace } from "./files";
import { openMaze, openSample, samples } from "./mazes";

export function mazePanel(stage: Stage): HTMLElement {
  const choices = samples.map((sample) => {
    const choice = button(sample.name, () => openSample(stage, sample));
    return pressedIf(stage, ({ maze }) => maze?.name === sample.id, choice);
  });
  return h(
    "div",
    { class: "sections" },
    h("div", { class: "samples", role: "group", "aria-label": "Samples" }, ...choices),
    section("By ID", ...idForm(stage)),
    section("From a file", ...fileForm(stage)),
    section("Save", saveForm(stage), traceButtons(stage)),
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
    openMaze(stage, { do: "open", text: id.value });
  };
  return [
    h("form", { class: "row field", onsubmit }, id, h("button", {}, "Open")),
    h("p", { class: "hint" }, "Kind (tower, tunnels, caves or mouse), size and seed. Add :traps for an unfair mine."),
  ];
}

function fileForm(stage: Stage): HTMLElement[] {
  const pattern = String.raw`\s*(\d{1,4})\s*[xX×]\s*(\d{1,4})\s*`;
  const size = h("input", { ...verbatim, pattern, placeholder: "16x16", title: "Columns x rows, such as 32x32" });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const [, cols = 0, rows = 0] = size.value.match(pattern) ?? [];
    chooseFile((file) => openFile(stage, file, { do: "open-file", n: Number(cols), to: Number(rows) }));
  };
  const sized = h("label", { class: "row field" }, h("small", {}, "Size, for bare bits or hex"), size);
  return [
    h("form", { class: "stack", onsubmit }, h("button", {}, "Open a file…"), sized),
    h("p", { class: "hint" }, "A mine, a tower, a micromouse maze or a saved run. You can also drop it on the page."),
  ];
}

const formatNames: Record<string, string> = {
  text: "Text drawing (.txt)",
  maz: "Binary (.maz)",
  num: "mms numbers (.num)",
  c: "C array (.c)",
  bits: "Wall bits (.bits)",
  hex: "Wall bits in hex (.hex)",
  tower: "Tower (.tower)",
  mine: "Mine (.mine)",
};

function saveForm(stage: Stage): HTMLElement {
  const format = h("select", { "aria-label": "Format" });
  stage.watch(
    ({ maze }) => maze?.formats ?? [],
    (names) => format.replaceChildren(...names.map((name) => h("option", { value: name }, formatNames[name] ?? name))),
  );
  const save = button("Save maze", () => saveMaze(stage, format.value));
  return h("div", { class: "row field" }, format, save);
}

function traceButtons(stage: Stage): HTMLElement {
  const buttons = h("div", { class: "stack" });
  stage.watch(
    (status) => runsOf(status).map(({ solver }) => solver),
    (names) => {
      const label = (name: string): string => (names.length > 1 ? `Save the run of ${name}` : "Save this run");
      buttons.replaceChildren(
        ...names.map((name, run) => button(`${label(name)} (.trace)`, () => saveTrace(stage, run))),
      );
    },
  );
  return buttons;
}
