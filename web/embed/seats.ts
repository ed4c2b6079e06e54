// A browser allows a page some sixteen WebGL contexts, and takes them back past that. So there are
// only so many seats. A figure without one shows a still, and keeps its place until it has one again.

const seats = 8;

export interface Sitter {
  seated(): boolean;
  /** How much it needs a seat: 0 not at all. Among equals, those seated stay. */
  need(): number;
  sit(): void;
  rise(): void;
}

const sitters = new Set<Sitter>();
let due = false;

export function enter(sitter: Sitter): void {
  sitters.add(sitter);
}

export function leave(sitter: Sitter): void {
  sitters.delete(sitter);
  sitter.rise();
  reseat();
}

/** Gives the seats to those who need them most, once the needs of this moment are all known. */
export function reseat(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const queue = [...sitters].filter((sitter) => sitter.seated() || sitter.need() > 0);
    queue.sort((a, b) => b.need() - a.need() || Number(b.seated()) - Number(a.seated()));
    for (const sitter of queue.splice(seats)) sitter.rise();
    for (const sitter of queue) sitter.sit();
  });
}
