import type { Result, RunStatus, Status } from "../stage/protocol";

const numbers = new Intl.NumberFormat("en");

export function numeral(n: number): string {
  return numbers.format(n);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function runsOf(status: Status): RunStatus[] {
  return status.runs ?? [];
}

export function isRace(status: Status): boolean {
  return runsOf(status).length > 1;
}

export function hasWallBits({ maze }: Status): boolean {
  return maze !== null && (maze.tower || maze.kind === "walls");
}

/** A result in a word or two. */
export function outcomeOf({ outcome, kind, fatal_move }: Result): string {
  return {
    solved: kind === "mine" ? "Out" : "Solved",
    "no-way-out": fatal_move ? "Trapped" : "No way",
    "gave-up": "Gave up",
    limit: "Cut short",
    failed: "Failed",
  }[outcome];
}
