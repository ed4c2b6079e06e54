import { checksum, type Memory } from "../stage/memory";
import type { State } from "../stage/protocol";
import type { Change, MazeFile } from "./messages";

export interface SavedBookmark extends Memory {
  file: number;
  changes: Change[];
  setAside: State[];
}

/** Where a reader has got to, which outlives the frame: the frame's last state, and the changes since. */
export class Bookmark {
  #memory: Memory;
  /** The checksum of the file that the state came from. */
  #file: number;
  /** The last of each kind, in the order that they were made. */
  #changes: Change[];
  /** Mazes that the reader had edited when the page put another in their place. */
  readonly #setAside: State[];

  constructor({ state, note, file = 0, changes = [], setAside = [] }: Partial<SavedBookmark> = {}) {
    this.#memory = { state, note };
    this.#file = file;
    this.#changes = changes;
    this.#setAside = setAside;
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

  get hasSetAside(): boolean {
    return this.#setAside.length > 0;
  }

  /** Whether it has edits that are kept nowhere else. */
  get unsaved(): boolean {
    return this.hasSetAside || this.#memory.state?.unsaved === true;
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

  /** Starts afresh, for another maze, and sets any edits aside. */
  clear(): void {
    if (this.#memory.state?.unsaved) this.#setAside.push(this.#memory.state);
    [this.#memory, this.#changes] = [{}, []];
  }

  /** Goes back to the edits that were last set aside. */
  bringBack(): void {
    const state = this.#setAside.pop();
    this.clear();
    this.#memory = { state };
  }

  discardSetAside(): void {
    this.#setAside.pop();
  }

  /** Returns what to go on from, in a maze. A file that its author has since changed starts afresh. */
  resume(file: MazeFile | undefined): Memory {
    const sum = file ? checksum(file.data) : 0;
    if (sum !== this.#file && this.#memory.state) this.clear();
    this.#file = sum;
    return this.#memory;
  }

  save(): SavedBookmark {
    return { ...this.#memory, file: this.#file, changes: this.#changes, setAside: this.#setAside };
  }
}
