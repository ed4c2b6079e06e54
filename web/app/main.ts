import { guardEdits } from "../parts/saving";
import { type AddressHooks, followAddress } from "../share/address";
import { sharePanel } from "../share/panel";
import { YourSolver } from "../solver";
import { forwardKeys, forwardPointers } from "../stage/input";
import { firstScene } from "../stage/protocol";
import { Stage } from "../stage/stage";
import { type Drawer, sizeWithoutPanel } from "./drawer";
import { acceptDrops } from "./files";
import { holdFirstScene } from "./first-scene";
import { helpPanel } from "./help-panel";
import { layOut } from "./layout";
import { mazePanel } from "./maze-panel";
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
const started = stage.start(); // first, so that the program is on its way while the page is laid out

const yourSolver = new YourSolver(stage);
const solvers = solverPanel(stage, () => drawer.makeRoom());
const showChosen = (): void => solvers.querySelector("label:has(:checked)")?.scrollIntoView({ block: "nearest" });
const share = sharePanel(
  stage,
  () => yourSolver.linked(),
  () => sizeWithoutPanel(stage.element),
);
const drawer: Drawer = layOut(stage, [
  { name: "Maze", icon: "maze", content: mazePanel(stage, () => drawer.makeRoom()) },
  { name: "Solver", icon: "solver", content: solvers, opened: showChosen },
  { name: "View", icon: "layers", content: viewPanel(stage) },
  { name: "Your solver", icon: "code", content: yourSolver.element, wide: true, opened: () => yourSolver.open() },
  { name: "Share", icon: "share", content: share },
  { name: "Help", icon: "help", content: helpPanel(stage) },
]);
holdFirstScene(stage);
forwardPointers(stage);
forwardKeys(stage, document);
acceptDrops(stage, async (file) => {
  const taken = await yourSolver.take(file);
  if (taken) drawer.open("Your solver");
  return taken;
});
guardEdits(stage);

const hooks: AddressHooks = {
  openDefault: () => stage.send({ do: "restore", state: firstScene, play: true }),
  offerSolver: (solver, kind, fresh) => yourSolver.offer(solver, kind, fresh) && drawer.open("Your solver"),
  desk: () => yourSolver.desk(),
  restoreDesk: (desk) => {
    yourSolver.restoreDesk(desk);
    if (desk?.open) drawer.open("Your solver");
  },
};
started.then(
  () => followAddress(stage, hooks),
  () => {}, // the stage says why
);
