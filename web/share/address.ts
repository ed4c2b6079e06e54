// Keeps the app's address a link to what it shows, and brings back the whole state after a reload.
import type { Desk } from "../solver";
import { watchState } from "../stage/changes";
import { messageOf } from "../stage/errors";
import { beforeLeaving, type Memory, recall, remember } from "../stage/memory";
import type { Kind } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import type { LinkedSolver } from "./snippets";

/** What the browser's history keeps beside the address. */
interface Entry {
  /** Names the entry's memory. */
  key: string;
  /** For when the memory is gone, and the address is all there is. */
  unsaved: boolean;
  /** The code of the link that was opened. The address goes on to show other things, and to be copied, so it holds none. */
  code?: string | undefined;
}

export interface AddressHooks {
  /** Shows what the app shows with no link. */
  openDefault(): void;
  /** Takes the solver of a link, and must not run it. `fresh` says that the reader has not been here before. */
  offerSolver(solver: LinkedSolver, kind: Kind, fresh: boolean): void;
  desk(): Desk;
  /** Called for every address that is opened. One that is new has no desk. */
  restoreDesk(desk: Desk | undefined): void;
}

/** Opens the address, and from then on keeps it up to date. Call it once the stage is running. */
export function followAddress(stage: Stage, hooks: AddressHooks): void {
  let key = "";
  let memory: Partial<Memory & { desk: Desk }> = {};
  /** A link's solver stays with the address for as long as it suits the maze. A search suits all. */
  let offer: { solver: LinkedSolver; fresh: boolean; kind?: Kind } | undefined;

  const open = (hash: string, entry: Partial<Entry> | null): void => {
    key = entry?.key ?? Math.random().toString(36).slice(2);
    memory = recall(key);
    hooks.restoreDesk(memory.desk);
    try {
      const link = hash ? stage.call("readLink", hash) : undefined;
      const state = memory.state ?? (link && { ...link.state, unsaved: entry?.unsaved });
      const { language, as } = link ?? {};
      const code = link && (link.code ?? (entry ?? history.state)?.code);
      offer = code || language || as ? { solver: { code, language, as }, fresh: !entry } : undefined;
      if (state) stage.restore(state, { note: memory.note ?? link?.note });
      else hooks.openDefault();
      if (state && !memory.state) stage.send({ do: "play", on: false });
      if (!state && memory.note) stage.say(memory.note, true);
    } catch (error) {
      if (!stage.status?.maze) hooks.openDefault();
      stage.say(messageOf(error), true);
    }
  };
  open(location.hash, history.state ?? entryBeforeReload());
  addEventListener("hashchange", ({ newURL }) => {
    const { hash } = new URL(newURL); // the address itself may have been brought up to date since
    if (hash) open(hash, null);
  });

  stage.subscribe(({ maze, busy, question }) => {
    if (!offer || offer.kind || !maze || busy?.loading || question) return;
    offer.kind = maze.kind;
    hooks.offerSolver(offer.solver, maze.kind, offer.fresh);
  });
  const solver = (): LinkedSolver =>
    offer && (offer.solver.as || !offer.kind || offer.kind === stage.status?.maze?.kind) ? offer.solver : {};
  const entry = (): Entry => ({ key, unsaved: stage.call("status").edits.unsaved, code: solver().code });
  const flush = watchState(stage, () => {
    const { language, as } = solver();
    history.replaceState(entry(), "", location.pathname + location.search + fragment(stage, { language, as }));
  });
  // A reload opens the address as it was a moment before, so the entry has its key from the start.
  history.replaceState({ ...entry(), ...history.state, key } satisfies Entry, "");
  beforeLeaving(() => {
    if (!stage.running) return;
    remember<Memory & { entry: Entry }>(lastEntry, { entry: entry() });
    remember(key, stage.status?.maze ? { state: stage.call("state"), desk: hooks.desk() } : memory);
    flush(); // last, since a browser may refuse it
  });
  document.addEventListener("visibilitychange", () => document.hidden || recall(key)); // which would go stale
}

const lastEntry = "last-entry";

/** Chromium drops the entry if the address is brought up to date while a reload is on its way. */
function entryBeforeReload(): Entry | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (navigation?.type === "reload" && recall<Memory & { entry: Entry }>(lastEntry).entry) || null;
}

/** A maze that is too large for a link leaves the address bare, so that it does not name the maze before. */
function fragment(stage: Stage, solver: LinkedSolver): string {
  try {
    return `#${stage.call("writeLink", solver)[0]}`;
  } catch {
    return "";
  }
}
