import type { Camera, Layers, State } from "../stage/protocol";

/** A link.Link. */
export interface Link {
  state: State;
  code?: string;
  note?: string;
}

/** A timeline.Snapshot, of which the page needs to know little. */
export interface Snapshot {
  state: State;
  light: boolean;
}

declare module "../stage/calls" {
  interface Calls {
    readLink(text: string): Link;
    /** Returns what follows the # in a link to the present state, with the code unless that is "". */
    writeLink(code: string): string;
    /** An error of these two reads on from the list's name. */
    readCamera(list: string): Camera;
    readLayers(list: string): Layers;
    snapshot(): Snapshot;
    resume(snapshot: Snapshot): void;
    fileName(extension: string): string;
  }
}
