import { YourSolver } from "../solver";
import { forwardKeys } from "../stage/input";
import { defaultMaze } from "../stage/protocol";
import { Stage } from "../stage/stage";
import { acceptDrops, guardEdits } from "./files";
import { helpPanel } from "./help-panel";
import { layOut } from "./layout";
import { mazePanel } from "./maze-panel";
import { openMaze } from "./mazes";
import { solverPanel } from "./solver-panel";
import { viewPanel } from "./view-panel";

declare global {
  interface Window {
    /** For the console, the tests and the benchmark. */
    stage: Stage;
  }
}

const stage = new Stage();
window.stage = stage;

const yourSolver = new YourSolver(stage);
layOut(stage, [
  { name: "Maze", icon: "maze", content: mazePanel(stage) },
  { name: "Solver", icon: "solver", content: solverPanel(stage) },
  { name: "View", icon: "layers", content: viewPanel(stage) },
  { name: "Your solver", icon: "code", content: yourSolver.element, wide: true, opened: () => yourSolver.open() },
  { name: "Help", icon: "help", content: helpPanel(stage) },
]);
forwardKeys(stage, document);
acceptDrops(stage);
guardEdits(stage);

openMaze(stage, { do: "open", text: defaultMaze });
stage.start().catch(() => {}); // the stage says why
