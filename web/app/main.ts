import { forwardKeys } from "../stage/input";
import { defaultMaze } from "../stage/protocol";
import { Stage } from "../stage/stage";

declare global {
  interface Window {
    /** For the console, the tests and the benchmark. */
    stage: Stage;
  }
}

const stage = new Stage();
window.stage = stage;
stage.element.style.height = "100vh";
document.body.append(stage.element);
forwardKeys(stage, document);
stage.send({ do: "open", text: defaultMaze });
stage.send({ do: "play", on: true });
stage.start().catch(() => {}); // the stage says why
