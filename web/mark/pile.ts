import { button } from "../parts/controls";
import { h, setText } from "../stage/dom";
import type { Pile } from "../stage/protocol";
import { count } from "./count";
import type { Judge } from "./judge";
import { choose, dropped, type Picked } from "./picking";

/** The judge holds every file in memory, and unpacks zips there. */
const mostBytes = 1 << 30;

export interface Owner {
  /** Whether the files may be replaced now. */
  agrees(): Promise<boolean>;
  /** The judge has other files, or is being given them. */
  changed(loading: Promise<void>): void;
  complain(error: unknown): void;
}

/** A field that gives the judge one pile of files. New ones replace the old. */
export class PileField {
  readonly element: HTMLElement;
  readonly #judge: Judge;
  readonly #pile: Pile;
  readonly #owner: Owner;
  readonly #prompt: string;
  readonly #name = h("p", { class: "picked" });
  readonly #remove = button("Remove", () => this.#take([]).then(() => this.element.querySelector("button")?.focus()));
  #loading: Promise<unknown> = Promise.resolve();

  /** `buttons` has a label for each kind of chooser that is offered. */
  constructor(judge: Judge, pile: Pile, owner: Owner, prompt: string, buttons: { files: string; folder?: string }) {
    [this.#judge, this.#pile, this.#owner, this.#prompt] = [judge, pile, owner, prompt];
    const chooser = (kind: "files" | "folder", label?: string): HTMLElement | undefined =>
      label ? button(label, () => choose(kind, (picked) => this.#offer(picked))) : undefined;
    const row = h(
      "div",
      { class: "row" },
      chooser("files", buttons.files),
      chooser("folder", buttons.folder),
      this.#remove,
    );
    this.element = h("div", { class: `pile ${pile}` }, this.#name, row);
    this.element.addEventListener("drop", (event) => this.drop(event));
    this.#show([]);
  }

  /** Takes a drop that no other field has taken. */
  drop(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dropped(event.dataTransfer).then((picked) => this.#offer(picked), this.#owner.complain);
  }

  async #offer(picked: Picked[]): Promise<void> {
    const bytes = picked.reduce((sum, { file }) => sum + file.size, 0);
    if (picked.length === 0) this.#owner.complain("that folder has no files");
    else if (bytes > mostBytes) this.#owner.complain("those files come to over 1 GiB. Give them a part at a time");
    else await this.#take(picked);
  }

  async #take(picked: Picked[]): Promise<void> {
    if (!(await this.#owner.agrees())) return;
    const loading = this.#loading.then(() => this.#load(picked));
    this.#loading = loading.catch(() => {});
    this.#owner.changed(loading);
    await this.#loading;
  }

  async #load(picked: Picked[]): Promise<void> {
    this.#show([]);
    await this.#judge.call("clear", this.#pile);
    try {
      for (const { path, file } of picked) {
        const bytes = await file.arrayBuffer().catch(() => {
          throw new Error(`${path} cannot be read. If it is in a zip or in the cloud, copy it to this computer first`);
        });
        await this.#judge.call("put", this.#pile, path, new Uint8Array(bytes));
      }
    } catch (error) {
      await this.#judge.call("clear", this.#pile); // a part of a class must not pass for the whole
      throw error;
    }
    this.#show([...new Set(picked.map(({ path }) => path.split("/")[0] ?? ""))]);
  }

  #show(names: string[]): void {
    const list = names.length > 3 ? `${names[0]} and ${count(names.length - 1, "other")}` : names.join(", ");
    setText(this.#name, list || this.#prompt);
    this.#name.hidden = !this.#name.textContent;
    this.element.classList.toggle("filled", names.length > 0);
    this.#remove.hidden = names.length === 0 || this.#pile === "handins";
  }
}
