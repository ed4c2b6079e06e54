import { Segments } from "../parts/controls";
import { isRace, runsOf } from "../parts/words";
import type { Mode, Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";

/** To the session, a race is watching several solvers. */
export type Activity = Mode | "race";

export function activityOf(status: Status): Activity {
  return status.mode === "watch" && isRace(status) ? "race" : status.mode;
}

export function modeSwitch(stage: Stage, switched: () => void): HTMLElement {
  const choices = ["Watch", "Race", "Play", "Edit"].map((text) => ({ name: text.toLowerCase(), text }));
  const modes = new Segments("Mode", choices, (name) => {
    switched();
    begin(stage, name as Activity);
  });
  stage.watch(activityOf, modes.show);
  return modes.element;
}

export function begin(stage: Stage, activity: Activity): void {
  if (activity === activityOf(stage.call("status"))) return;
  stage.send({ do: "mode", text: activity === "race" ? "watch" : activity });
  const status = stage.call("status");
  const running = runsOf(status).map(({ solver }) => solver);
  if (activity === "race" && !isRace(status)) {
    const all = status.maze?.solvers?.map(({ name }) => name) ?? [];
    stage.send({ do: "solve", names: [...new Set([...running, ...all])].slice(0, 2) });
  } else if (activity !== "race" && isRace(status)) {
    stage.send({ do: "solve", names: running.slice(0, 1) });
  }
  if (activity === "watch" || activity === "race") stage.send({ do: "play", on: true });
  else stage.element.focus(); // so that Enter and the arrows go to the maze
}
