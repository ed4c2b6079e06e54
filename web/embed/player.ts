import { guardEdits } from "../parts/saving";
import { messageOf } from "../stage/errors";
import { beforeLeaving, remember } from "../stage/memory";
import type { Mode, State } from "../stage/protocol";
import { defaultMaze } from "../stage/protocol";
import { prefersReducedMotion, Stage } from "../stage/stage";
import { allControls, layOut, usualControls } from "./layout";
import { faultOf, lastStep, type MazeFile, type SettingName, type Settings } from "./messages";

const usualSpeed = 8;

/** A figure inside its frame. It turns the tag's attributes into commands. */
export class Player {
  readonly stage = new Stage();
  readonly #showControls = layOut(this.stage);
  readonly #hosted: boolean;
  #settings: Settings = {};
  #opened = false;
  /** The state last asked for, which may still be loading. */
  #resumed: State | undefined;
  /** What is wrong with each attribute that is. */
  readonly #faults = new Map<SettingName, string>();

  /** A tag's element sets the reader's edits aside when the maze changes. Any other figure must guard them itself. */
  constructor({ hosted = false } = {}) {
    window.stage = this.stage;
    this.#hosted = hosted;
    if (!hosted) guardEdits(this.stage);
  }

  /** Keeps the state over a reload, in a figure that has no element to do so. */
  keepAs(key: () => string): void {
    const { stage } = this;
    const state = (): State | undefined => (stage.status?.maze ? stage.call("state") : this.#resumed);
    beforeLeaving(() => stage.running && remember(key(), { state: state() }));
  }

  /** Takes on the settings that need no program, so that the frame looks right while that loads. */
  setAppearance({ theme, controls }: Settings): void {
    this.stage.setTheme(theme === "light" || theme === "dark" ? theme : "auto");
    this.#showControls(controlsIn(controls));
  }

  /** Shows a maze as the settings say. The reader's speed carries over from the maze before. */
  open(settings: Settings, file: MazeFile | undefined): void {
    const { stage } = this;
    this.#settings = settings;
    if (stage.status?.message.problem) stage.say(""); // it was about the maze before
    if (stage.status?.clock?.robot) stage.send({ do: "set-robot", settings: "" }); // likewise
    const { solid = "", start = "", goal } = file?.reading ?? {};
    const goals = goal ? goal.split(";").map((place) => place.trim()) : [];
    const problem = file
      ? stage.send({ do: "open-file", name: file.name, solid, start, goals, force: true }, file.data)
      : stage.send({ do: "open", id: settings.maze ?? defaultMaze, force: true });
    if (problem) return;
    if (settings.moves) this.#apply("moves");
    if (settings.estimate || stage.status?.estimate?.name) this.#apply("estimate");
    if (settings.sense || !file) this.#apply("sense"); // a trace has its own
    // Without a solver or a robot of the figure's own, a trace file keeps its run and its robot.
    if (settings.solver) this.#apply("solver");
    if (settings.robot !== undefined) this.#apply("robot");
    for (const name of ["theme", "controls", "mode", "clock", "layers", "loop"] as const) this.#apply(name);
    if (!this.#opened) this.#apply("speed");
    this.#opened = true;
    if (settings.camera !== undefined) this.#apply("camera");
    if (settings.mode === "play") return; // a person's run starts afresh
    if (settings.step !== undefined) this.#apply("step");
    this.#apply("autoplay");
  }

  /** Shows a state. Of the settings it takes those that are named, and the figure's appearance. */
  resume(settings: Settings, state: State, note?: string, names: SettingName[] = []): void {
    this.#settings = settings;
    this.#opened = true;
    this.#resumed = state;
    if (this.stage.restore(state, { note, force: this.#hosted })) return;
    for (const name of ["theme", "controls", ...names] as const) this.#apply(name);
  }

  set(name: SettingName, value: string | undefined): void {
    this.#settings[name] = value;
    this.#apply(name);
    if (name === "solver") this.#apply("step");
  }

  #apply(name: SettingName): void {
    try {
      this.#obey(name, this.#settings[name]?.trim().toLowerCase());
      if (!this.#faults.delete(name)) return;
      const [another = ""] = this.#faults.values();
      this.stage.say(another, another !== "");
    } catch (error) {
      const fault = `${faultOf(name)}${messageOf(error)}.`;
      this.#faults.set(name, fault);
      this.stage.say(fault, true);
    }
  }

  #obey(name: SettingName, value: string | undefined): void {
    const { stage } = this;
    switch (name) {
      case "solver":
        stage.send({ do: "solve", solvers: words(value) });
        break;
      case "moves":
        if (value) stage.send({ do: "set-moves", moves: Number(oneOf(value, ["4", "8"])) });
        break;
      case "estimate":
        stage.send({ do: "set-estimate", name: value ?? "" });
        break;
      case "sense":
        stage.send({ do: "set-sense", cells: wholeNumber(value || "0", "such as 3") });
        break;
      case "mode":
        stage.send({ do: "set-mode", mode: oneOf<Mode>(value || "watch", ["watch", "play", "edit", "quiz"]) });
        break;
      case "robot":
        stage.send({ do: "set-robot", settings: value ?? "" });
        break;
      case "clock":
        stage.send({ do: "by-clock", on: value !== undefined && value !== "off" && value !== "false" });
        break;
      case "step":
        stage.send({ do: "seek", step: value === "end" ? lastStep : wholeNumber(value || "0", "or end") });
        break;
      case "autoplay":
        stage.send({ do: "play", on: value !== undefined && value !== "false" && !prefersReducedMotion.matches });
        break;
      case "speed":
        stage.send({
          do: "speed",
          rate: value === "instant" ? 0 : wholeNumber(value || `${usualSpeed}`, "or instant"),
        });
        break;
      case "loop":
        stage.send({ do: "loop", on: value !== undefined, ...range(value) });
        break;
      case "layers":
        stage.send({ do: "view", layers: stage.call("readLayers", value ?? "thinking") });
        break;
      case "camera":
        stage.send(value === undefined ? { do: "usual" } : { do: "view", camera: stage.call("readCamera", value) });
        break;
      case "theme":
        this.setAppearance(this.#settings);
        oneOf(value || "auto", ["light", "dark", "auto"]);
        break;
      case "controls":
        this.setAppearance(this.#settings);
        for (const word of words(value)) oneOf(word, [...allControls, "usual", "none"]);
        break;
    }
  }
}

function controlsIn(list = "usual"): string[] {
  return words(list.toLowerCase()).flatMap((word) => (word === "usual" ? usualControls : word));
}

function words(list = ""): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

function oneOf<Word extends string>(word: string, choices: Word[]): Word {
  const found = choices.find((choice) => choice === word);
  if (!found) throw new Error(`has no "${word}"; choose from ${choices.join(", ")}`);
  return found;
}

function wholeNumber(text: string, otherwise: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`needs a whole number ${otherwise}, not "${text}"`);
  return Math.min(Number(text), lastStep);
}

/** Reads "20-45", "20-" or nothing, which is the whole run. */
function range(text: string | undefined): { from: number; to: number } {
  const [, from, to] = /^(\d{1,9})\s*[-–]\s*(\d{0,9})$/.exec(text || "0-") ?? [];
  if (from === undefined || (to && Number(to) <= Number(from))) {
    throw new Error(`needs a range of steps such as 20-45, not "${text}"`);
  }
  return { from: Number(from), to: Number(to) };
}
