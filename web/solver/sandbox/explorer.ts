// The walker of a JavaScript explorer's `solve(walker)`, asked in the line protocol as Python's is.

import type { Briefing, Place } from "../../stage/protocol";
import type { Notes } from "./globals";
import { type Ask, numbers, Places, type Priced } from "./places";

/** `noteLine` is called before each step. */
export function explorer(briefing: Briefing, notes: Notes, ask: Ask, noteLine: () => void): object {
  const parts = ({ x, y, z }: Place): number[] => (briefing.kind === "walls" ? [x, y] : [x, y, z]);
  const places = new Places(parts(briefing.start));
  const place = (at: Place): object => places.of(parts(at));
  const goals = (briefing.goals ?? []).map(place);
  let at = place(briefing.start);
  let news = places.priced(ask("lookAround"));

  // D* Lite asks for these many times over. They are true until the next surprise.
  const moves = new Map<string, Map<object, number>>();
  const movesFrom = (from: string): Map<object, number> => {
    const known = moves.get(from) ?? new Map(places.priced(ask(`neighbours ${from}`)));
    moves.set(from, known);
    return known;
  };
  const expand = (name: string, from: unknown): Priced[] => {
    noteLine();
    return places.priced(ask(`${name} ${places.spell(from, `${name} takes`)}`));
  };
  const neighbours = (of: unknown): object[] => [...movesFrom(places.spell(of, "neighbours takes")).keys()];
  const questions = {
    isGoal: (of: unknown): boolean => ask(`isGoal ${places.spell(of, "isGoal takes")}`) === "true",
    estimate: (of: unknown): number => Number(ask(`estimate ${places.spell(of, "estimate takes")}`)),
    successors: (of: unknown): Priced[] => expand("successors", of),
    predecessors: (of: unknown): Priced[] => expand("predecessors", of),
    neighbours,
    neighbors: neighbours,
    cost: (from: unknown, to: unknown): number =>
      movesFrom(places.spell(from, "cost takes")).get(places.of(numbers(places.spell(to, "cost takes")))) ?? Infinity,
    distance: (from: unknown, to: unknown): number =>
      Number(ask(`distance ${places.spell(from, "distance takes")} ${places.spell(to, "distance takes")}`)),
  };

  return {
    ...notes,
    start: at,
    size: place(briefing.size),
    goals: [...goals],
    get at(): object {
      return at;
    },
    look(): Priced[] {
      const seen = news;
      news = [];
      return seen;
    },
    problem: (): object => ({ ...questions, start: places.of(numbers(ask("searchStart"))), goals: [...goals] }),
    step(to: unknown): void {
      const text = places.spell(to, "step takes");
      noteLine();
      const seen = places.priced(ask(`stepTo ${text}`));
      at = places.of(numbers(text));
      for (const cell of seen) news.push(cell);
      if (seen.some(([, cost]) => cost !== 1)) moves.clear();
    },
    plan(route: Iterable<unknown> | null | undefined): void {
      ask(["setPlan", ...[...(route ?? [])].map((to) => places.spell(to, "each item of a plan must be"))].join(" "));
    },
  };
}
