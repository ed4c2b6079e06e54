// The types of lampless.js. To use them: /// <reference path="lampless.d.ts" />

/** A finished run: the object that `lampless solve --json` prints. */
interface LamplessResult {
  maze: string;
  kind: "mine" | "walls" | "levels";
  /** [x, y, z] for a mine, and [columns, rows] for a wall maze. */
  size: number[];
  solver: string;
  outcome: "solved" | "no-way-out" | "gave-up" | "limit" | "failed";
  /** Attempted moves, bumps included. */
  moves: number;
  bumps: number;
  falls: number;
  /** The move after which no exit could be reached. */
  fatal_move?: number;
  /** The fewest moves with a map, or -1 if there is no way out. */
  shortest: number;
  /** In a wall maze, the move that first ended in the goal. */
  arrival?: number;
  /** In a wall maze, the best route that the solver has seen. */
  route?: number;
  score?: number;
  expanded?: number;
  detail?: string;
}

interface LamplessMazeEventMap extends Omit<HTMLElementEventMap, "error"> {
  /** Another step shows. At speed, it comes once a frame and skips steps. */
  step: CustomEvent<{ step: number; steps: number }>;
  /** A run's last step shows. In a race it comes once for each solver. */
  finish: CustomEvent<LamplessResult>;
  /** A maze, an attribute or the browser is at fault. It does not bubble. */
  error: CustomEvent<{ message: string }>;
}

/** What `<lampless-maze>` adds to an element. The methods may be called at any time. */
interface LamplessMaze {
  /**
   * Resolves once the maze has loaded and `steps` is final, which waits until the figure is in view.
   * It rejects on an error before that. A new maze or solver makes a new promise.
   */
  readonly ready: Promise<void>;
  /** The step that shows. Setting it seeks. */
  step: number;
  /** The last step. */
  readonly steps: number;
  readonly playing: boolean;
  /** Plays on, or from the start if at the end. */
  play(): void;
  pause(): void;
  /** Goes to a step; `Infinity` is the last. */
  seek(step: number): void;
  /** Shows the maze in the text of a file, and returns `ready`. */
  load(text: string): Promise<void>;
}

type LamplessMazeElement = LamplessMaze & {
  addEventListener<Type extends keyof LamplessMazeEventMap>(
    type: Type,
    listener: (event: LamplessMazeEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof LamplessMazeEventMap>(
    type: Type,
    listener: (event: LamplessMazeEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
} & HTMLElement;

interface HTMLElementTagNameMap {
  "lampless-maze": LamplessMazeElement;
}
