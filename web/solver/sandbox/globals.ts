// The names that a student's script can use. They check types, and leave the rules to Go.

import type { Briefing, Place, RefereeCalls } from "../../stage/protocol";

const sides = ["north", "east", "south", "west"];
const labelLength = 10;

/** `halt` is called, and does not return, once the referee has ended the run. `noteLine` is called before each move. */
export function scriptGlobals(
  referee: RefereeCalls,
  briefing: Briefing,
  halt: () => never,
  noteLine: () => void,
): object {
  const { kind, size, start, goals = [] } = briefing;
  const thinking = scriptNotes(referee, briefing);
  if (kind !== "walls") {
    const rule = (name: string): string =>
      `in a ${kind === "mine" ? "mine" : "3D grid"}, ${name} takes three numbers, each -1, 0 or 1`;
    const wall = (dx: unknown, dy: unknown, dz: unknown): boolean =>
      (referee.ask(`wall ${integers(rule("wall"), [dx, dy, dz]).join(" ")}`) ?? halt()) === "true";
    return {
      ...thinking,
      ...(kind === "levels" && { goals, wall }),
      size,
      start,
      move(dx: unknown, dy: unknown, dz: unknown): object {
        const delta = integers(rule("move"), [dx, dy, dz]);
        noteLine();
        const [x, y, z, bumped, exit, over] = referee.walk(...delta);
        return over ? halt() : { x, y, z, bumped, exit };
      },
    };
  }
  const flat = ({ x, y }: Place): object => ({ x, y });
  return {
    ...thinking,
    size: flat(size),
    start: flat(start),
    goals: goals.map(flat),
    wall: (side: unknown): boolean => referee.wall(sideNumber("wall", side)) ?? halt(),
    move(side: unknown): object {
      noteLine();
      const [x, y, bumped, goal, over] = referee.drive(sideNumber("move", side));
      return over ? halt() : { x, y, bumped, goal };
    },
  };
}

/** The calls by which a script shows its thinking. */
export interface Notes {
  reason(text: unknown): void;
  label(place: Partial<Place> | undefined, text: unknown): void;
}

export function scriptNotes(referee: RefereeCalls, { kind }: Briefing): Notes {
  return {
    reason: (text: unknown): void => referee.reason(String(text).slice(0, 200)),
    label(place: Partial<Place> | undefined, text: unknown): void {
      const z = kind === "walls" ? 0 : place?.z;
      const at = integers("label takes a place such as { x: 1, y: 2 }", [place?.x, place?.y, z]);
      referee.label(...at, String(text ?? "").slice(0, labelLength));
    },
  };
}

function integers(rule: string, values: [unknown, unknown, unknown]): [number, number, number] {
  if (!values.every((value) => typeof value === "number" && value === (value | 0))) {
    throw new TypeError(`${rule}; it was given ${values.map(show).join(", ")}`);
  }
  return values as [number, number, number];
}

function sideNumber(name: string, side: unknown): number {
  const number = typeof side === "string" ? sides.indexOf(side) : side;
  if (typeof number !== "number" || !sides[number]) {
    throw new TypeError(`${name} takes "north", "east", "south" or "west", or 0 to 3; it was given ${show(side)}`);
  }
  return number;
}

/** A value as a console would print it, on one line. */
export function show(value: unknown): string {
  return describe(value, 3);
}

function describe(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === 0) return "…";
  const inner = (item: unknown): string => describe(item, depth - 1);
  if (value instanceof Map) return `Map {${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value as Iterable<unknown>, inner)}]`;
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function list<T>(items: Iterable<T>, text: (item: T) => string): string {
  const texts: string[] = [];
  for (const item of items) {
    if (texts.length === 30) return `${texts.join(", ")}, …`;
    texts.push(text(item));
  }
  return texts.join(", ");
}
