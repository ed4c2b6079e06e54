// The settings that a check depends on, besides its mazes.
import type { Stage } from "../stage/stage";

export interface Rules {
  diagonals: boolean;
  estimate: string;
  /** Undefined for the usual. */
  sense: number | undefined;
}

/** What a teacher's link set. Its check goes by these rules, whatever the reader has tried out since. */
export interface Homework {
  as: string;
  rules: Rules;
}

export function rulesOnScreen(stage: Stage): Rules {
  const { estimate = "", sense } = stage.call("state");
  return { diagonals: stage.status?.maze?.shape?.diagonals === true, estimate, sense };
}

/** Returns a sentence if a homework's check goes by other rules than the picture, and else "". */
export function differences(set: Rules, shown: Rules): string {
  const settings = [
    set.sense !== shown.sense && "sense",
    set.diagonals !== shown.diagonals && "moves",
    set.estimate !== shown.estimate && "estimate",
  ].filter((name) => name !== false);
  if (settings.length === 0) return "";
  return `This check has the ${new Intl.ListFormat("en").format(settings)} that your link set, as your mark will.`;
}
