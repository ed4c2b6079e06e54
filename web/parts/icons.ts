import { svg } from "../stage/dom";

/** Strokes on a grid of 24. */
const paths = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8 6h1.5v12H8zM14.5 6H16v12h-1.5z",
  restart: "M6 6v12M18 6l-8 6 8 6z",
  end: "M18 6v12M6 6l8 6-8 6z",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  arrow: "M12 19V5M7 10l5-5 5 5",
  discovery: "M3 9l3 3-3 3M15 5l1.8 5.2L22 12l-5.2 1.8L15 19l-1.8-5.2L9 12l4.2-1.8z",
  turnLeft: "M4 4v5h5M4.6 9A8 8 0 1 1 4.6 15",
  turnRight: "M20 4v5h-5M19.4 9A8 8 0 1 0 19.4 15",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plan: "M4 4h16v16H4zM4 12h8M12 8v8M16 12h4",
  known: "M12 7l7 4-7 4-7-4zM4 7V4h3M17 4h3v3M20 17v3h-3M7 20H4v-3",
  helmet: "M3 17h18M5 17v-3a7 7 0 0 1 14 0v3M12 10.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 12h.01",
  undo: "M8 5l-4 4 4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
  maze: "M9 4h11v16h-5M4 4v16h7v-4M4 9h6M15 4v5M9 12.5h6V16h5",
  solver: "M6 17a2 2 0 1 0 0 4 2 2 0 0 0 0-4M8 19h7a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h10M16.5 2.5L19 5l-2.5 2.5",
  layers: "M12 3l9 5-9 5-9-5zM3 12l9 5 9-5M3 16l9 5 9-5",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.3-1 .9-1 1.7M12 17h.01",
  book: "M12 6v14M12 6C10 4.5 6 4 3 5v13c3-1 7-.5 9 2 2-2.5 6-3 9-2V5c-3-1-7-.5-9 1",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}
