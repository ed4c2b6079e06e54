// Files that come from the viewer, and go to them.
import { h } from "./dom";

/** Hands a file to the browser to save. */
export function download(name: string, data: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the viewer for a file. Any will do, since formats are told by their content. */
export function chooseFile(chosen: (file: File) => unknown): void {
  chooseFiles({}, ([file]) => file && chosen(file));
}

export function chooseFiles(
  kind: { multiple?: boolean; webkitdirectory?: boolean },
  chosen: (files: File[]) => unknown,
): void {
  const input = h("input", { type: "file", hidden: true, ...kind });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    chosen([...(input.files ?? [])]);
  };
  document.body.append(input); // iOS tells a detached input nothing
  input.click();
}

/** Makes the whole page a target for files. Its body has the class "dropping" while some are over it. */
export function onDrop(dropped: (event: DragEvent) => unknown): void {
  const showTarget = (shown: boolean): unknown => document.body.classList.toggle("dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    dropped(event);
  });
}
