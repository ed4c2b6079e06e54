// JavaScript's `search(problem)`, asked in the line protocol as Python's is.

import { show } from "./globals";

type Ask = (line: string) => string;

/** Runs a student's search, and has its route walked. `noteLine` is called before each step. */
export function playSearch(search: (problem: object) => unknown, ask: Ask, noteLine: () => void): void {
  const numbers = (question: string): number[] => ask(question).split(" ").map(Number);
  const start = numbers("searchStart");
  const axes = ["x", "y", "z"].slice(0, start.length);

  // One object stands for each place, so that ===, a Map, a Set and an object's keys all work as a student expects.
  const places = new Map<string, object>();
  const place = (parts: number[]): object => {
    const name = `(${parts.join(", ")})`;
    if (!places.has(name)) {
      const fields = Object.fromEntries(axes.map((axis, i) => [axis, parts[i]]));
      places.set(name, Object.freeze(Object.defineProperty(fields, "toString", { value: () => name })));
    }
    return places.get(name) as object;
  };
  const spell = (value: unknown, rule: string): string => {
    const parts = axes.map((axis) => (value as Record<string, unknown> | undefined)?.[axis]);
    if (parts.every((part) => typeof part === "number" && Number.isInteger(part) && Math.abs(part) < 2 ** 30)) {
      return parts.join(" ");
    }
    throw new TypeError(`${rule} a place such as ${show(place(start))}, not ${show(value)}`);
  };

  const route = search({
    start: place(start),
    isGoal: (at: unknown): boolean => ask(`isGoal ${spell(at, "isGoal takes")}`) === "true",
    estimate: (at: unknown): number => Number(ask(`estimate ${spell(at, "estimate takes")}`)),
    successors(at: unknown): [object, number][] {
      noteLine();
      const [count = 0, ...reply] = numbers(`successors ${spell(at, "successors takes")}`);
      return Array.from({ length: count }, () => [place(reply.splice(0, axes.length)), reply.shift() ?? 0]);
    },
  });
  if (route !== null && route !== undefined && !Array.isArray(route)) {
    throw new TypeError(`search must return an array of places or null, not ${show(route)}`);
  }
  const steps = (route ?? []).map((at) => spell(at, "each item of the route that search returns must be"));
  ask(["route", ...steps].join(" "));
}
