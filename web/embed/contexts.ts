// A browser allows a page some sixteen WebGL contexts, or eight on a phone, which has little memory too. So only
// so many figures are live. Each of the others shows a still, and keeps its state until it is live again.

const mostLive = matchMedia("(pointer: coarse)").matches ? 3 : 8;

export interface ContextUser {
  live(): boolean;
  /** How much it needs a context: 0 not at all. Among equals, those that are live stay so. */
  need(): number;
  start(): void;
  stop(): void;
}

const users = new Set<ContextUser>();
let due = false;

export function addUser(user: ContextUser): void {
  users.add(user);
}

export function removeUser(user: ContextUser): void {
  users.delete(user);
  user.stop();
  shareContexts();
}

/** Gives the contexts to those who need them most, once the needs of this moment are all known. */
export function shareContexts(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const queue = [...users].filter((user) => user.live() || user.need() > 0);
    queue.sort((a, b) => b.need() - a.need() || Number(b.live()) - Number(a.live()));
    for (const user of queue.splice(mostLive)) user.stop();
    for (const user of queue) user.start();
  });
}
