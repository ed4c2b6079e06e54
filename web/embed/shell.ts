const styles = `
:host { display: block; position: relative; box-sizing: border-box; width: 100%;
  height: clamp(300px, 85vh, 480px); overflow: hidden; border-radius: 8px; background: #8882; break-inside: avoid }
:host([hidden]), [hidden] { display: none !important }
iframe, canvas, img, .start, .problem { position: absolute; top: 0; left: 0; box-sizing: border-box;
  width: 100%; height: 100%; margin: 0; border: 0 }
canvas, img { object-fit: contain }
button { cursor: pointer }
button:focus-visible { outline: 3px solid #2f8fe6; outline-offset: -3px }
.column { position: absolute; inset: 0; display: flex; flex-direction: column }
.view { position: relative; flex: 1 }
.start { display: grid; place-items: end; padding: 10px; background: none }
.start::after, .offer button { content: attr(value); padding: 6px 14px; border: 0; border-radius: 6px;
  font: 600 14px system-ui, sans-serif; color: #1d1400; background: #ffb545 }
.problem, .offer, .loading { font: 15px/1.4 system-ui, sans-serif; color: #f2f5fb; background: #0b0f17 }
.problem { display: grid; place-content: center; padding: 24px; text-align: center; overflow-wrap: anywhere }
.poster:not([hidden]) ~ .problem { height: auto; padding: 10px 16px; background: #0b0f17e6 }
.poster:not([hidden]) ~ iframe { opacity: 0 }
.loading { position: absolute; right: 10px; bottom: 10px; padding: 4px 12px; border-radius: 6px; font-size: 14px }
.offer { display: flex; flex-wrap: wrap; gap: 6px 10px;
  align-items: center; justify-content: center; padding: 6px 10px }
.offer button + button { color: inherit; background: #283349 }
@media print {
  .start, .offer, .loading, .poster:not(:empty) ~ * { display: none }
  .poster:not(:empty) { display: block !important }
}`;

let sheet: CSSStyleSheet | undefined;

/** A page's policy may forbid a <style>, so that is only for a browser that has no other way. */
function style(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets) {
    root.append(make("style", { textContent: styles }));
    return;
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  root.adoptedStyleSheets = [sheet];
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

interface ShellButtons {
  /** "Start", or "Try again". */
  start(): void;
  bringBack(): void;
  discard(): void;
}

/**
 * What the element shows: its frame, or else a picture or a problem, with a button that asks for the frame.
 * The poster is the author's picture, for before the figure is first live. The still is the frame's last.
 */
export class Shell {
  readonly #root: ShadowRoot;
  readonly #view = make("div", { className: "view" });
  readonly #poster = make("div", { className: "poster", hidden: true });
  readonly #still = make("canvas", { width: 0, ariaHidden: "true" });
  readonly #loading = make("span", { className: "loading", textContent: "Loading…", hidden: true });
  readonly #problem = make("p", { className: "problem", hidden: true, role: "alert" });
  readonly #start = make("button", { className: "start" });
  readonly #offer = make("div", { className: "offer", hidden: true, role: "status" });
  #frame: HTMLIFrameElement | undefined;
  #beenLive = false;
  #name = "";

  constructor(host: HTMLElement, buttons: ShellButtons) {
    this.#root = host.attachShadow({ mode: "open" });
    style(this.#root);
    this.#view.append(this.#poster, this.#still, this.#loading, this.#problem, this.#start);
    // The offer takes a row of its own, so that it covers nothing.
    this.#root.appendChild(make("div", { className: "column" })).append(this.#offer, this.#view);
    this.#start.onclick = buttons.start;
    this.#offer.append(
      "The page has replaced the maze that you edited.",
      make("button", { textContent: "Bring it back", onclick: buttons.bringBack }),
      make("button", { textContent: "Discard it", onclick: buttons.discard }),
    );
    this.showProblem("");
  }

  get focused(): boolean {
    return this.#root.activeElement !== null;
  }

  get hasStill(): boolean {
    return this.#still.width > 0;
  }

  label(text: string): void {
    this.#name = text;
    this.#start.ariaLabel = `${this.#start.value}: ${text}`;
    if (this.#frame) this.#frame.title = text;
  }

  /** It shows a copy, which the page's styles for images cannot reach. */
  setPoster(picture: Element | undefined): void {
    if (picture?.outerHTML === this.#poster.innerHTML) return;
    this.#poster.textContent = "";
    if (picture) this.#poster.append(picture.cloneNode(true));
    this.#poster.querySelector("img")?.removeAttribute("style");
    this.#showPoster();
  }

  /** The frame has something to show. */
  reveal(): void {
    if (this.#beenLive) return;
    this.#beenLive = true;
    this.#showPoster();
  }

  /** Focus that was on the button goes on to the frame, rather than back to the top of the page. */
  showFrame(frame: HTMLIFrameElement | undefined): void {
    const { focused } = this;
    this.#frame = frame;
    if (frame) this.#view.append(frame);
    if (focused) frame?.focus({ preventScroll: true });
    this.showProblem("");
    this.#showPoster();
  }

  keepStill(picture: ImageBitmap): void {
    Object.assign(this.#still, { width: picture.width, height: picture.height });
    const context = this.#still.getContext("2d");
    context?.drawImage(picture, 0, 0);
    picture.close();
  }

  dropStill(): void {
    this.#still.width = 0;
  }

  showProblem(message: string, mayPass = true): void {
    this.#problem.hidden = !message;
    this.#problem.textContent = message;
    this.#start.hidden = this.#frame !== undefined || !mayPass;
    this.#start.value = message ? "Try again" : "Start";
    this.label(this.#name);
  }

  offerEdits(offered: boolean): void {
    if (!offered && this.#offer.matches(":focus-within")) this.#frame?.focus({ preventScroll: true });
    this.#offer.hidden = !offered;
  }

  #showPoster(): void {
    this.#poster.hidden = this.#beenLive || !this.#poster.firstChild;
    this.#loading.hidden = this.#poster.hidden || !this.#frame;
  }
}
