// Keeps a state over a reload, in the tab's own storage, which may be forbidden or full.
import type { State } from "./protocol";

const prefix = "lampless-state:";

export interface Memory {
  state?: State | undefined;
  /** What the viewer must be told, if not all could be kept. */
  note?: string | undefined;
}

/** Keeps as much as there is room for. */
export function remember<M extends Memory>(key: string, memory: M): void {
  const { state } = memory;
  const logless = state && { ...state, recordings: state.recordings?.map((run) => ({ ...run, log: "" })) };
  const lost = state?.recordings?.some(({ log }) => log) ? "Undo and the log" : "Undo";
  const attempts: Memory[] = [
    memory,
    { ...memory, state: logless, note: "There was no room to keep the log over the reload." },
    {
      ...memory,
      state: logless && { ...logless, offscreen: "" },
      note: `There was no room to keep ${lost} over the reload.`,
    },
    { note: "There was no room to keep all of this over the reload." },
  ];
  for (const attempt of attempts) {
    try {
      sessionStorage.setItem(prefix + key, JSON.stringify(attempt));
      return;
    } catch {}
  }
}

/** Returns a memory, once. */
export function recall<M extends Memory>(key: string): Partial<M> {
  try {
    const text = sessionStorage.getItem(prefix + key);
    sessionStorage.removeItem(prefix + key);
    return JSON.parse(text ?? "{}");
  } catch {
    return {};
  }
}

/** Has `keep` called whenever the page may be about to go: a phone discards a hidden tab with no further word. */
export function beforeLeaving(keep: () => void, signal?: AbortSignal): void {
  addEventListener("pagehide", keep, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && keep(), { signal });
}

/** Returns a switch. While it is on, the browser asks before the page is left. */
export function guardLeaving(): (on: boolean) => void {
  const warn = (event: Event): void => event.preventDefault();
  return (on) => (on ? addEventListener("beforeunload", warn) : removeEventListener("beforeunload", warn));
}

/** Tells one content from another, in a key. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 1);
}
