import { cameraStrip } from "../parts/camera";
import { liveText } from "../parts/controls";
import { findings } from "../parts/findings";
import { icon } from "../parts/icons";
import { logs } from "../parts/log";
import { narrator } from "../parts/narrator";
import { inspectCard, notices, question } from "../parts/notices";
import { playBar } from "../parts/play-bar";
import { isSearch } from "../parts/readout";
import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { dock } from "./dock";
import { Drawer, type Panel } from "./drawer";
import { modeSwitch } from "./modes";
import { previewDialog } from "./preview";
import "./layout.css";

/** Builds the page: the picture, the play bar, the present mode's dock, and a drawer for the panels. */
export function layOut(stage: Stage, panels: Panel[]): Drawer {
  const drawer = new Drawer(panels);
  const modes = modeSwitch(stage, () => drawer.makeRoom());
  const bar = playBar(stage);
  const camera = cameraStrip(stage);
  const side = dock(stage, () => drawer.open("Maze"));
  const name = liveText(stage, ({ maze }) => maze?.name ?? "", h("p", { class: "maze-name" }));
  const picture = h("div", { class: "picture" }, stage.element, name, camera, inspectCard(stage), notices(stage));
  const lesson = h("a", { href: "lesson.html" }, icon("book"), "Lesson");
  const title = h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "Lampless"));
  drawer.menu.lastElementChild?.before(lesson);
  document.body.append(
    h("header", {}, title, modes),
    drawer.menu,
    drawer.element,
    h("main", {}, side, picture, h("div", { class: "debrief" }, findings(stage), logs(stage)), bar, narrator(stage)),
    previewDialog(stage),
    question(stage),
  );

  const controls = [modes, ...drawer.menu.querySelectorAll("button"), camera, bar];
  for (const control of controls) control.inert = true;
  stage.subscribe(() => {
    for (const control of controls.splice(0)) control.inert = false;
  });
  stage.watch(
    ({ maze }) => maze?.name,
    (name) => {
      document.title = name ? `${name} · Lampless` : "Lampless";
    },
  );
  stage.watch(
    (status) => (status.explorer ? "lesson-explore.html" : isSearch(status) ? "lesson-search.html" : "lesson.html"),
    (page) => {
      lesson.href = page;
    },
  );
  stage.watch(
    ({ memory }) => memory !== undefined,
    (hasBytes) => {
      side.classList.toggle("beside-bytes", hasBytes);
      if (hasBytes) drawer.makeRoom();
    },
  );
  return drawer;
}
