// The code in the editor: the reader's own draft for each kind of maze, or a guest that stands in front of it.

export type Kind = "mine" | "walls";

/** Code that is on show without being saved, so that the draft survives it. */
export interface Guest {
  code: string;
  from: "link" | "starter";
}

/** The key holds the format's version. In version 1 the value is the code itself. */
const key = (kind: Kind): string => `lampless.solver.v1.${kind}`;

/** Fires "change" when the editor has other code to show. */
export class Drafts extends EventTarget {
  kind: Kind = "mine";
  /** Whether the browser refused to store the last edit. */
  unsaved = false;
  readonly #own = new Map<Kind, string>();
  readonly #guests = new Map<Kind, Guest>();

  constructor() {
    super();
    // Follow another tab's edits, which the next key pressed here would otherwise overwrite.
    addEventListener("storage", (event) => {
      const kind = (["mine", "walls"] as const).find((kind) => key(kind) === event.key);
      if (kind && event.newValue !== null) {
        this.#own.set(kind, event.newValue);
        if (kind === this.kind && !this.guest()) this.#changed();
      }
    });
  }

  setKind(kind: Kind): void {
    if (kind !== this.kind) {
      this.kind = kind;
      this.#changed();
    }
  }

  guest(): Guest | undefined {
    return this.#guests.get(this.kind);
  }

  /** The reader's own code, if they have written any. */
  draft(): string | undefined {
    try {
      return this.#own.get(this.kind) ?? localStorage.getItem(key(this.kind)) ?? undefined;
    } catch {
      return undefined; // storage is switched off
    }
  }

  code(): string | undefined {
    return this.guest()?.code ?? this.draft();
  }

  /** Takes an edit. Where there is no draft to protect, an edited guest becomes the draft. */
  edit(code: string): void {
    const guest = this.guest();
    if (guest && this.draft() !== undefined) {
      guest.code = code;
    } else {
      this.#save(code);
    }
  }

  offer(guest: Guest, kind: Kind = this.kind): void {
    this.#guests.set(kind, guest);
    this.#changed();
  }

  /** Replaces the draft with the guest. */
  keepGuest(): void {
    const guest = this.guest();
    if (guest) this.#save(guest.code);
    this.#changed();
  }

  dismissGuest(): void {
    this.#guests.delete(this.kind);
    this.#changed();
  }

  #save(code: string): void {
    this.#guests.delete(this.kind);
    this.#own.set(this.kind, code);
    try {
      localStorage.setItem(key(this.kind), code);
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
