import type { Switch } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { watchMenus } from "./controls";

/** A control, and the way to show on it whether its layer is on. */
type Control = [element: HTMLElement, show: (on: boolean) => void];

/** Fills a container with a control for each layer that suits the maze. They stay, with the focus, for as long as that list does. */
export function layerControls(
  stage: Stage,
  container: HTMLElement,
  make: (layer: Switch, flip: () => unknown) => Control,
): HTMLElement {
  let controls: Control[] = [];
  let listed = "";
  watchMenus(stage, () => {
    const layers = stage.call("switches") ?? [];
    const names = layers.map(({ name }) => name).join();
    if (names !== listed) {
      controls = layers.map((layer) => make(layer, () => stage.send({ do: "layer", name: layer.name })));
      container.replaceChildren(...controls.map(([element]) => element));
      listed = names;
    }
    for (const [i, { on }] of layers.entries()) controls[i]?.[1](on);
  });
  return container;
}
