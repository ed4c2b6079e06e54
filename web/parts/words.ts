import type { RunStatus, Status } from "../stage/protocol";

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 4 });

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
