// Keeps the app's address and its state the same.
import type { Kind } from "../stage/protocol";
import { messageOf, type Stage } from "../stage/stage";
import "./calls";

const pauseMs = 500;

/** Kept beside the address, which would fill the browser's history if it changed with every step of a run. */
interface Progress {
  step: number;
  playing: boolean;
}

export interface AddressHooks {
  /** Shows what the app shows with no link. */
  openDefault(): void;
  /** Takes the code of a link, and must not run it. */
  offerCode(code: string, kind: Kind): void;
}

/** Opens the address, and from then on keeps it up to date. Call it once the stage is running. */
export function followAddress(stage: Stage, hooks: AddressHooks): void {
  let code: string | undefined;
  let written = ""; // what the address is known to show
  const open = (progress: Progress | null): void => {
    written = "";
    try {
      const link = stage.call("readLink", location.hash);
      code = link.code;
      stage.send({ do: "restore", state: { ...link.state, step: progress?.step ?? link.state.step } });
      stage.send({ do: "play", on: progress?.playing ?? false });
      if (link.note) stage.say(link.note);
    } catch (error) {
      if (!stage.status?.maze) hooks.openDefault();
      stage.say(messageOf(error), true);
    }
  };
  if (location.hash.length > 1) open(history.state);
  else hooks.openDefault();
  addEventListener("hashchange", () => location.hash.length > 1 && open(null));

  let due = false;
  const write = (): void => {
    due = false;
    if (!stage.running) return;
    const { maze, busy, question, step, playing, starts, camera, layers } = stage.call("status");
    if (!maze || busy?.loading || question) return;
    const shown = JSON.stringify([starts, camera, layers, playing || step]);
    const address = shown === written ? location.href : `${location.pathname}${location.search}${fragment(stage)}`;
    history.replaceState({ step, playing } satisfies Progress, "", address);
    written = shown;
  };
  stage.subscribe(({ maze, busy, question }) => {
    if (!maze || busy?.loading || question) return;
    if (code) hooks.offerCode(code, maze.kind);
    code = undefined;
    if (!due) setTimeout(write, pauseMs);
    due = true;
  });
}

/** A maze that is too large for a link leaves the address bare, so that it does not name the maze before. */
function fragment(stage: Stage): string {
  try {
    return `#${stage.call("writeLink", "")}`;
  } catch {
    return "";
  }
}
