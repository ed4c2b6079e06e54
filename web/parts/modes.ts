import type { Choice } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { Segments } from "./controls";

/** A switch between some activities. It has the quiz only once that has been begun some other way, to keep the first screen plain. */
export function activitySwitch(
  stage: Stage,
  choices: Choice[],
  present: "mode" | "activity",
  choose: (name: string) => unknown,
): HTMLElement {
  const modes = new Segments("Mode", choices, choose);
  const quiz = modes.element.querySelector("[value=quiz]");
  quiz?.remove();
  stage.watch(
    (status) => status[present],
    (name) => {
      if (quiz && !quiz.isConnected && name === "quiz") modes.element.append(quiz);
      modes.show(name);
    },
  );
  return modes.element;
}
