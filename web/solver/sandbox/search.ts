// JavaScript's `search(problem)`, asked in the line protocol as Python's is.

import { show } from "./globals";

type Ask = (line: string) => string;
type Heuristic = (...args: unknown[]) => unknown;

/** What a student's script has. */
export interface Declared {
  search(problem: object): unknown;
  /** Replaces its function `heuristic`, if it has one. */
  wrapHeuristic(wrap: (own: Heuristic) => Heuristic): void;
}

/** Runs a student's search, and has its route walked. `noteLine` is called before each step. */
export function playSearch({ search, wrapHeuristic }: Declared, ask: Ask, noteLine: () => void): void {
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
  const list = (question: string): object[] => {
    const [count = 0, ...reply] = numbers(question);
    return Array.from({ length: count }, (_, i) => place(reply.slice(i * axes.length, (i + 1) * axes.length)));
  };
  const spelling = (value: unknown): string | undefined => {
    const parts = axes.map((axis) => (value as Record<string, unknown> | undefined)?.[axis]);
    const whole = parts.every((part) => typeof part === "number" && Number.isInteger(part) && Math.abs(part) < 2 ** 30);
    return whole ? parts.join(" ") : undefined;
  };
  const spell = (value: unknown, rule: string): string => {
    const text = spelling(value);
    if (text) return text;
    throw new TypeError(`${rule} a place such as ${show(place(start))}, not ${show(value)}`);
  };

  let goals: object[] | undefined;
  let askedOfStart = false;
  const problem = {
    start: place(start),
    get goals(): object[] {
      goals ??= list("searchGoals");
      return [...goals];
    },
    isGoal(at: unknown): boolean {
      askedOfStart ||= spelling(at) === start.join(" ");
      return ask(`isGoal ${spell(at, "isGoal takes")}`) === "true";
    },
    estimate: (at: unknown): number => Number(ask(`estimate ${spell(at, "estimate takes")}`)),
    successors(at: unknown): [object, number][] {
      noteLine();
      const [count = 0, ...reply] = numbers(`successors ${spell(at, "successors takes")}`);
      return Array.from({ length: count }, () => [place(reply.splice(0, axes.length)), reply.shift() ?? 0]);
    },
  };

  // The heuristic is only listened to, so one that is not used, or that takes two places, costs nothing.
  let estimateOwn: ((at: object) => unknown) | undefined;
  const told = new Set<string>();
  wrapHeuristic((own) => {
    const listener: Heuristic = (at, ...rest) => {
      const [h, text] = [own(at, ...rest), spelling(at)];
      if (typeof h === "number" && text && !told.has(text) && rest.every((other) => other === problem)) {
        told.add(text);
        estimateOwn = (other) => listener(other, ...rest);
        ask(`setEstimate ${text} ${h}`);
      }
      return h;
    };
    return listener;
  });

  const route = search(problem);
  if (route !== null && route !== undefined && !Array.isArray(route)) {
    throw new TypeError(`search must return an array of places or null, not ${show(route)}`);
  }
  const steps = (route ?? []).map((at) => spell(at, "each item of the route that search returns must be"));
  // A route may leave out the start, and so be empty where that is a goal.
  if (route?.length === 0 && (askedOfStart || goals) && problem.isGoal(problem.start)) steps.push(start.join(" "));
  ask(["route", ...steps].join(" "));
  for (const at of estimateOwn ? list("searchPlaces") : []) {
    try {
      estimateOwn?.(at);
    } catch {
      // It need not work where the search never went.
    }
  }
}
