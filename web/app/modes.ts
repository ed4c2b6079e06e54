import { Segments } from "../parts/controls";
import { activities } from "../stage/protocol";
import type { Stage } from "../stage/stage";

export function modeSwitch(stage: Stage, switched: () => void): HTMLElement {
  const modes = new Segments("Mode", activities, (name) => {
    switched();
    begin(stage, name);
  });
  stage.watch(({ activity }) => activity, modes.show);
  return modes.element;
}

export function begin(stage: Stage, activity: string): void {
  stage.send({ do: "begin", text: activity });
  if (stage.call("status").mode !== "watch") stage.element.focus(); // so that Enter and the arrows go to the maze
}
