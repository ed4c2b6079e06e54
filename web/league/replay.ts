// One row's race against the built-in solver, which runs live.
import { fromBase64, pageProgram } from "../embed/inline";
import { Player } from "../embed/player";
import { button } from "../parts/controls";
import { h, setChildren } from "../stage/dom";
import type { Row, Run, State, Table } from "../stage/protocol";

const settings = { controls: "play step scrubber speed caption counts camera layers", autoplay: "" };
/** How long a race should take, at most. */
const seconds = 30;

interface Listener {
  chosen(row: Row, maze: number): void;
  closed(): void;
}

export class Replay {
  readonly element: HTMLElement;
  readonly #table: Table;
  readonly #listener: Listener;
  readonly #player = new Player();
  readonly #title = h("h2", { tabindex: -1 });
  readonly #menu = h("select", { "aria-label": "Maze" });
  readonly #absent = h("p", { class: "absent", role: "status" });
  #started: Promise<void> | undefined;
  #serial = 0;

  constructor(table: Table, listener: Listener) {
    [this.#table, this.#listener] = [table, listener];
    const back = button("‹ Table", () => listener.closed());
    back.classList.add("back");
    const head = h("header", {}, back, this.#title, this.#menu);
    const figure = document.querySelector(".figure"); // which the player has laid out as a whole page
    figure?.querySelector("h1")?.remove();
    const inner = h("div", { class: "figure" }, ...(figure?.children ?? []));
    figure?.remove();
    this.element = h("section", { class: "replay", "aria-label": "Replay" }, head, this.#absent, inner);
    this.#player.setAppearance(settings);
  }

  focus(): void {
    this.#title.focus();
  }

  sleep(asleep: boolean): void {
    this.#player.stage.sleep(asleep);
  }

  /** Without a maze that has a replay, it takes the most telling. */
  show(row: Row, wanted = -1): void {
    const { against, mazes } = this.#table;
    const maze = this.#canReplay(row, wanted) ? wanted : row.telling;
    const playable = this.#canReplay(row, maze);
    setChildren(this.#title, h("bdi", {}, row.name), " ", h("span", {}, row.builtIn ? "alone" : `against ${against}`));
    const options = (row.runs ?? []).map((run, i) =>
      h(
        "option",
        { selected: i === maze, disabled: !this.#canReplay(row, i) },
        `${mazes?.[i]?.name}: ${this.#describe(row, run, i)}`,
      ),
    );
    setChildren(this.#menu, ...options);
    this.#menu.hidden = options.length === 0;
    this.#menu.onchange = () => this.show(row, this.#menu.selectedIndex);
    this.#absent.hidden = playable;
    this.#absent.textContent = row.runs?.length ? "These runs are too long for this page." : "There is no run to show.";
    this.#listener.chosen(row, maze);
    this.#serial++;
    if (playable)
      this.#play(row, maze).catch(() => {}); // the stage says why
    else this.#player.stage.send({ do: "play", on: false });
  }

  get #builtIn(): Run[] {
    return this.#table.rows?.find(({ builtIn }) => builtIn)?.runs ?? [];
  }

  #canReplay(row: Row, maze: number): boolean {
    return Boolean(this.#table.mazes?.[maze]?.file && (row.builtIn || row.runs?.[maze]?.trace));
  }

  #describe(row: Row, run: Run, maze: number): string {
    const figure = ({ cost }: Run): string => cost.toLocaleString("en", { maximumFractionDigits: 1 });
    const par = this.#builtIn[maze];
    const own = this.#table.measure === "cost" ? `cost ${figure(run)}` : `${figure(run)} moves`;
    const against = !row.builtIn && par?.cost ? ` against ${figure(par)}` : "";
    const outcome = run.cost ? own + against : run.solved ? "solved" : "not solved";
    return this.#canReplay(row, maze) ? outcome : `${outcome} (no replay)`;
  }

  async #play(row: Row, index: number): Promise<void> {
    const [serial, { against, sense, mazes }] = [this.#serial, this.#table];
    const [maze, run, par] = [mazes?.[index], row.runs?.[index], this.#builtIn[index]];
    const text = new Blob([fromBase64(maze?.file ?? "")]).stream().pipeThrough(new DecompressionStream("gzip"));
    this.#started ??= this.#player.stage.start(pageProgram);
    const [file] = await Promise.all([new Response(text).text(), this.#started]);
    if (serial !== this.#serial) return;
    const steps = Math.max(...[run, par].map((it) => (it?.cost ?? 0) + (it?.expanded ?? 0)));
    const speed = 2 ** Math.ceil(Math.log2(Math.max(steps / seconds, 8)));
    const recordings = run?.trace ? [{ place: 0, name: row.name, trace: run.trace }] : [];
    const state: State = { maze: maze?.name ?? "", file, solvers: [against], recordings, sense, step: 0 };
    this.#player.resume({ ...settings, speed: `${speed}` }, state, undefined, ["speed", "autoplay"]);
  }
}
