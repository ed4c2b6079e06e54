import { h } from "../stage/dom";
import { messageOf } from "../stage/errors";
import { download, onDrop } from "../stage/files";
import { maxFileBytes, maxRacers } from "../stage/protocol";
import type { Stage } from "../stage/stage";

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
  ...["grid", "levels", "mine", "text", "num", "hex"].map((name) => h("option", {}, name)),
);

/** Opens a maze, or races saved runs. */
export async function openFiles(stage: Stage, chosen: File[]): Promise<void> {
  const data = await read(stage, chosen);
  const [, cols = 0, rows = 0] = sizeField.value.match(sizePattern) ?? [];
  const files = chosen.map(({ name, size }) => ({ name, size }));
  const options = { format: formatField.value, cols: Number(cols), rows: Number(rows) };
  if (data) stage.send({ do: "drop", files, ...options, play: true }, data);
}

/** Enters a saved run in the race. */
export async function joinFile(stage: Stage, file: File): Promise<void> {
  const data = await read(stage, [file]);
  if (data) stage.send({ do: "join", name: file.name, play: true }, data);
}

/** Returns the files' bytes one after another, or else says why it cannot. */
async function read(stage: Stage, files: File[]): Promise<Uint8Array | undefined> {
  const parts: ArrayBuffer[] = [];
  for (const file of files) {
    try {
      if (file.size > maxFileBytes) throw new Error(`the file is past the limit of ${maxFileBytes >> 20} MiB`);
      parts.push(await file.arrayBuffer());
    } catch (error) {
      stage.say(`${file.name}: ${messageOf(error)}`, true);
      return undefined;
    }
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** `takeSolver` is offered a lone file first, and reports whether it was a solver. */
export function acceptDrops(stage: Stage, takeSolver: (file: File) => Promise<boolean>): void {
  onDrop(async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [first] = files;
    if (!first || event.defaultPrevented) return; // Your solver takes those dropped on it
    event.preventDefault();
    if (files.length === 1 && (await takeSolver(first))) return;
    if (files.length <= maxRacers) void openFiles(stage, files);
    else stage.say(`Drop one maze, or up to ${maxRacers} saved runs for a race.`, true);
  });
}

export function saveTrace(stage: Stage, run: number): void {
  try {
    const [name, data] = stage.call("saveRun", run, { source: false, log: false });
    download(name, data);
    const logged = stage.call("status").logs?.some((log) => log.run === run);
    const leftOut = [stage.call("holdsSource", run) && "code", logged && "log"].filter(Boolean).join(" and ");
    if (leftOut) stage.say(`Saved ${name}, without the solver's ${leftOut}.`);
  } catch (error) {
    stage.say(messageOf(error), true);
  }
}
