import { h } from "../stage/dom";
import type { Kind } from "../stage/protocol";

type Entry = [names: string, meaning: string];

const entries: Record<Kind | "both", Entry[]> = {
  mine: [
    [
      "move(dx, dy, dz)",
      "Tries one step: x is east, y north and z up. At rock you stay put; otherwise you go, and fall until you land. " +
        "Returns { x, y, z, bumped, exit }. The exits are on the boundary.",
    ],
    ["start, size", "Each is { x, y, z }."],
  ],
  walls: [
    [
      "move(side), wall(side)",
      'A side is "north", "east", "south" or "west", or 0 to 3. Sensing a wall is free. ' +
        "A move returns { x, y, bumped, goal }.",
    ],
    ["start, size, goals", "Each is { x, y }, and goals is a list of them. (0, 0) is the south-west corner."],
  ],
  both: [
    ["label(place, text), reason(text)", "Write on a cell, and say why you make the next move. Both rewind."],
    ["console.log(…)", "Prints here. Your code cannot reach this page or the network."],
  ],
};

/** The terms and descriptions of what a solver can call. */
export function helpEntries(kind: Kind): HTMLElement[] {
  return [...entries[kind], ...entries.both].flatMap(([names, meaning]) => [h("dt", {}, names), h("dd", {}, meaning)]);
}
