import type { Memory } from "../stage/memory";
import type { State } from "../stage/protocol";
import type { Change, MazeFile } from "./messages";

export interface SavedBookmark extends Memory {
  file: number;
  changes: Change[];
}

/** Where a reader has got to, which outlives the frame: the frame's last state, and the changes since. */
export class Bookmark {
  #memory: Memory = {};
  /** The checksum of the file that the state came from. */
  #file = 0;
  /** The last of each kind, in the order that they were made. */
  #changes: Change[] = [];

  constructor({ state, note, file = 0, changes = [] }: Partial<SavedBookmark> = {}) {
    this.#memory = { state, note };
    this.#file = file;
    this.#changes = changes;
  }

  get changes(): readonly Change[] {
    return this.#changes;
  }

  get step(): number {
    return this.#changes.find((change) => change.type === "seek")?.step ?? 0;
  }

  get playing(): boolean {
    return this.#changes.find((change) => change.type === "play")?.on ?? false;
  }

  add(change: Change): void {
    const kind = (of: Change): string => (of.type === "set" ? of.name : of.type);
    this.#changes = [...this.#changes.filter((other) => kind(other) !== kind(change)), change];
  }

  /** Takes a state in which every attribute so far has had its effect. */
  setState(state: State): void {
    this.#memory = { state };
    this.#changes = this.#changes.filter(({ type }) => type !== "set");
  }

  /** Returns what to go on from, in a maze. A file that its author has since changed starts afresh. */
  resume(file: MazeFile | undefined): Memory {
    const checksum = file?.data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 1) ?? 0;
    if (checksum !== this.#file && this.#memory.state) [this.#memory, this.#changes] = [{}, []];
    this.#file = checksum;
    return this.#memory;
  }

  save(): SavedBookmark {
    return { ...this.#memory, file: this.#file, changes: this.#changes };
  }
}
