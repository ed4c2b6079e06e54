// The page's frames share one download. Only a frame can make it, since the site may send no CORS headers.
import type { Program, ToFrame } from "./messages";

interface Frame {
  send(message: ToFrame): void;
}

let program: Program | undefined;
let downloader: Frame | undefined;
const wanting = new Set<Frame>();

export function wantProgram(frame: Frame): void {
  wanting.add(frame);
  share();
}

/** If the frame was downloading, another takes over. */
export function forgetFrame(frame: Frame): void {
  wanting.delete(frame);
  if (downloader === frame) downloader = undefined;
  share();
}

/** The first form to come is kept. A frame sends the compiled one first, which not every browser delivers. */
export function keepProgram(from: Frame, given: Program): void {
  program ??= given;
  wanting.delete(from);
  share();
}

function share(): void {
  for (const frame of wanting) {
    if (!program && downloader) return;
    frame.send({ type: "program", program });
    if (program) wanting.delete(frame);
    else downloader = frame;
  }
}
