// Keeps each figure's place over a reload. Storage may be forbidden or full, and then a figure starts afresh.
import type { Place } from "./messages";

const prefix = "lampless-place:";

export function remember(key: string, { edited: _, ...place }: Place): void {
  try {
    sessionStorage.setItem(prefix + key, JSON.stringify(place));
  } catch {}
}

/** Returns a place, once. */
export function recall(key: string): Place {
  try {
    const text = sessionStorage.getItem(prefix + key);
    sessionStorage.removeItem(prefix + key);
    return JSON.parse(text ?? "{}");
  } catch {
    return {};
  }
}
