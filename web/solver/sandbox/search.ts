// JavaScript's `search(problem)`, asked in the line protocol as Python's is.

import { show } from "./globals";
import { type Ask, numbers, Places, type Priced } from "./places";

type Heuristic = (...args: unknown[]) => unknown;

/** What a student's script has. */
export interface Declared {
  /** Its `search(problem)`, or an explorer's `solve(walker)`. */
  entry(given: object): unknown;
  /** Replaces its function `heuristic`, if it has one. */
  wrapHeuristic(wrap: (own: Heuristic) => Heuristic): void;
}

/** Runs a student's search, and has its route walked. `noteLine` is called before each step. */
export function playSearch({ entry: search, wrapHeuristic }: Declared, ask: Ask, noteLine: () => void): void {
  const start = numbers(ask("searchStart"));
  const places = new Places(start);

  let goals: object[] | undefined;
  let askedOfStart = false;
  const problem = {
    start: places.of(start),
    get goals(): object[] {
      goals ??= places.list(ask("searchGoals"));
      return [...goals];
    },
    isGoal(at: unknown): boolean {
      askedOfStart ||= places.spelling(at) === start.join(" ");
      return ask(`isGoal ${places.spell(at, "isGoal takes")}`) === "true";
    },
    estimate: (at: unknown): number => Number(ask(`estimate ${places.spell(at, "estimate takes")}`)),
    successors(at: unknown): Priced[] {
      noteLine();
      return places.priced(ask(`successors ${places.spell(at, "successors takes")}`));
    },
  };

  // The heuristic is only listened to, so one that is not used, or that takes two places, costs nothing.
  let estimateOwn: ((at: object) => unknown) | undefined;
  const told = new Set<string>();
  wrapHeuristic((own) => {
    const listener: Heuristic = (at, ...rest) => {
      const [h, text] = [own(at, ...rest), places.spelling(at)];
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
  const steps = (route ?? []).map((at) => places.spell(at, "each item of the route that search returns must be"));
  // A route may leave out the start, and so be empty where that is a goal.
  if (route?.length === 0 && (askedOfStart || goals) && problem.isGoal(problem.start)) steps.push(start.join(" "));
  ask(["route", ...steps].join(" "));
  for (const at of estimateOwn ? places.list(ask("searchPlaces")) : []) {
    try {
      estimateOwn?.(at);
    } catch {
      // It need not work where the search never went.
    }
  }
}
