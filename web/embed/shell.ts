const sheet = new CSSStyleSheet();
sheet.replaceSync(`
:host { display: block; position: relative; box-sizing: border-box; width: 100%;
  height: clamp(300px, 85vh, 480px); overflow: hidden; border-radius: 8px; background: #8882 }
:host([hidden]), [hidden] { display: none !important }
iframe, canvas, button, p { position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%;
  margin: 0; border: 0 }
canvas { object-fit: contain }
button { display: grid; place-items: end start; padding: 10px; background: none; cursor: pointer }
button::after { content: attr(value); padding: 6px 14px; border-radius: 6px; font: 600 14px system-ui, sans-serif;
  color: #1d1400; background: #ffb545 }
button:focus-visible { outline: 3px solid #2f8fe6; outline-offset: -3px }
p { display: grid; place-content: center; padding: 24px; text-align: center; overflow-wrap: anywhere;
  font: 15px/1.4 system-ui, sans-serif; color: #f2f5fb; background: #0b0f17 }
@media print { button { display: none } }`);

/** What the element shows: its frame, or else a still or a problem, with a button that asks for the frame. */
export class Shell {
  readonly #root: ShadowRoot;
  readonly #still = Object.assign(document.createElement("canvas"), { width: 0, ariaHidden: "true" });
  readonly #button = document.createElement("button");
  readonly #problem = Object.assign(document.createElement("p"), { hidden: true, role: "alert" });
  #frame: HTMLIFrameElement | undefined;
  #name = "";

  constructor(host: HTMLElement, start: () => void) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#still, this.#problem, this.#button);
    this.#button.onclick = start;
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
    this.#button.ariaLabel = `${this.#button.value}: ${text}`;
    if (this.#frame) this.#frame.title = text;
  }

  /** Focus that was on the button goes on to the frame, rather than back to the top of the page. */
  showFrame(frame: HTMLIFrameElement | undefined): void {
    const { focused } = this;
    this.#frame = frame;
    if (frame) this.#root.append(frame);
    if (focused) frame?.focus({ preventScroll: true });
    this.#button.hidden = frame !== undefined;
    this.showProblem("");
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

  showProblem(message: string): void {
    this.#problem.hidden = !message;
    this.#problem.textContent = message;
    this.#button.value = message ? "Try again" : "Start";
    this.label(this.#name);
  }
}
