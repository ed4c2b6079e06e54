import { activitySwitch } from "../parts/modes";
import { activities } from "../stage/protocol";
import type { Stage } from "../stage/stage";

export function modeSwitch(stage: Stage, switched: () => void): HTMLElement {
  return activitySwitch(stage, activities, "activity", (name) => {
    switched();
    begin(stage, name);
  });
}

export function begin(stage: Stage, activity: string): void {
  stage.send({ do: "begin", activity });
  if (stage.call("status").mode !== "watch") stage.element.focus(); // so that Enter and the arrows go to the maze
}
