import type { Camera, Layers, State } from "../stage/protocol";

/** A link.Link. */
export interface Link {
  state: State;
  code?: string;
  note?: string;
}

export interface WrittenLink {
  /** What follows the #. */
  fragment: string;
  /** The recordings that are too large for a link. */
  omitted: string[] | null;
}

declare module "../stage/calls" {
  interface Calls {
    readLink(text: string): Link;
    /** Writes a link to the present state, with the code unless that is "". */
    writeLink(code: string): WrittenLink;
    /** An error of these two has no subject, so that the caller can begin it with an attribute's name. */
    readCamera(list: string): Camera;
    readLayers(list: string): Layers;
    fileName(extension: string): string;
  }
}
