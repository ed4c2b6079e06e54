import { download, h } from "../stage/dom";
import { maxFileBytes, maxRacers } from "../stage/protocol";
import { messageOf, type Stage } from "../stage/stage";

const sizePattern = String.raw`\s*(\d{1,4})\s*[xX×]\s*(\d{1,4})\s*`;

/** The size of a file of bare bits or hex, whether it is picked or dropped. */
export const sizeField = h("input", {
  type: "text",
  autocomplete: "off",
  pattern: sizePattern,
  placeholder: "16x16",
  title: "Columns x rows, such as 32x32",
});

/** The format to read a file as, where its content would be taken for another. */
export const formatField = h(
  "select",
  {},
  h("option", { value: "" }, "What it looks like"),
  ...["grid", "mine", "text", "num", "hex"].map((name) => h("option", {}, name)),
);

/** Reads a maze or a trace, and sends it with a command. */
export async function openFile(stage: Stage, file: File, verb: "open-file" | "join" = "open-file"): Promise<void> {
  try {
    if (file.size > maxFileBytes) throw new Error(`the file is past the limit of ${maxFileBytes >> 20} MiB`);
    const [, cols = 0, rows = 0] = sizeField.value.match(sizePattern) ?? [];
    stage.send(
      { do: verb, name: file.name, format: formatField.value, cols: Number(cols), rows: Number(rows), play: true },
      new Uint8Array(await file.arrayBuffer()),
    );
  } catch (error) {
    stage.say(`${file.name}: ${messageOf(error)}`, true);
  }
}

/** Asks the viewer for a file. Any will do, since formats are told by their content. */
export function chooseFile(chosen: (file: File) => unknown): void {
  const input = h("input", { type: "file", hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) chosen(input.files[0]);
  };
  document.body.append(input); // iOS tells a detached input nothing
  input.click();
}

export function acceptDrops(stage: Stage): void {
  const showTarget = (shown: boolean): unknown => document.body.classList.toggle("dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return; // the editor takes those dropped on it
    event.preventDefault();
    void openFiles(stage, files);
  });
}

/** Opens the first file. The others, as saved runs, race it. */
async function openFiles(stage: Stage, files: File[]): Promise<void> {
  if (files.length > maxRacers) return stage.say(`Drop one maze, or up to ${maxRacers} saved runs for a race.`, true);
  for (const [i, file] of files.entries()) await openFile(stage, file, i === 0 ? "open-file" : "join");
}

export function saveTrace(stage: Stage, run: number): void {
  try {
    const { name, data } = stage.call("saveRun", run);
    download(name, data);
  } catch (error) {
    stage.say(messageOf(error), true);
  }
}
