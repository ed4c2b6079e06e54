import type { Camera, Layers, State } from "../stage/protocol";

/** The part of a link that is for "Your solver". */
export interface LinkedSolver {
  code?: string;
  language?: "javascript" | "python";
  /** What a search with a map is to be checked as. A blind solver has none. */
  as?: string;
}

/** A link.Link. */
export interface Link extends LinkedSolver {
  state: State;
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
    /** Writes a link to the present state, with what there is of a solver. */
    writeLink(solver: LinkedSolver): WrittenLink;
    /** Writes the <lampless-maze> of the present state, and names what that cannot hold. */
    writeTag(options: { still?: string | undefined }): { text: string; lacks: string[] | null };
    /** The errors of readCamera and readLayers have no subject, so that the caller can begin them with an attribute's name. */
    readCamera(list: string): Camera;
    readLayers(list: string): Layers;
    fileName(extension: string): string;
  }
}
