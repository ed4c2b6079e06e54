import { cameraButtons, cutStepper } from "../parts/camera";
import { button, option, Segments, shownIf, toggle } from "../parts/controls";
import { layerControls } from "../parts/layers";
import { h } from "../stage/dom";
import type { Stage, Theme } from "../stage/stage";
import { Store } from "../stage/store";
import { themeKey } from "../stage/theme";
import { section } from "./drawer";

export function viewPanel(stage: Stage): HTMLElement {
  const layers = layerControls(stage, h("div", { class: "stack" }), ({ label, hint }, onchange) => {
    const box = h("input", { type: "checkbox", onchange });
    return [option(box, label, hint), (on) => Object.assign(box, { checked: on })];
  });
  const spread = toggle(stage, "Spread", "Draws the levels apart.", ({ camera }) => camera.spread, "spread");
  shownIf(stage, ({ maze }) => maze && maze.levels > 1, spread);
  const fullScreen = button("Full screen", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  return h(
    "div",
    { class: "sections" },
    section("Layers", layers),
    section("Camera", cameraButtons(stage), cutStepper(stage), spread),
    section("Screen", themeSwitch(stage), document.fullscreenEnabled && fullScreen),
  );
}

const themes: { name: Theme; text: string }[] = [
  { name: "auto", text: "Auto" },
  { name: "light", text: "Light" },
  { name: "dark", text: "Dark" },
];

function themeSwitch(stage: Stage): HTMLElement {
  const store = new Store(() => localStorage);
  const apply = (name: string | undefined): void => {
    const theme = themes.find((theme) => theme.name === name)?.name ?? "auto";
    stage.setTheme(theme);
    segments.show(theme);
  };
  const segments = new Segments("Theme", themes, (name) => {
    apply(name);
    store.set(themeKey, name);
  });
  apply(store.get(themeKey));
  return segments.element;
}
