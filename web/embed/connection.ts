import { pressInPage } from "./keys";
import { type FromFrame, hello, hostedName, type ToFrame } from "./messages";
import { forgetFrame, keepProgram, wantProgram } from "./program";

const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
/** A tool that makes a page self-contained leaves the script with no address of its own. */
const inlined = !/^(https?|file):/.test(scriptAddress);
const patienceMs = 5000;

export interface Listener {
  /** The frame has loaded, or has reloaded and forgotten everything. */
  connected(): void;
  heard(message: Exclude<FromFrame, { type: "program" | "key" }>): void;
}

/** A frame, and the line to it. */
export class Connection {
  readonly frame = document.createElement("iframe");
  readonly #closing = new AbortController();
  readonly #listener: Listener;
  #port: MessagePort | undefined;
  #timer = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.frame.name = hostedName;
    this.frame.src = new URL("embed.html", inlined ? document.baseURI : scriptAddress).href;
    this.frame.allowFullscreen = true;
    const { signal } = this.#closing;
    addEventListener("message", (event) => this.#greet(event), { signal });
    this.frame.addEventListener("load", () => this.#expectGreeting(), { signal });
  }

  /** A message that is sent before the frame has loaded is dropped. */
  send(message: ToFrame): void {
    this.#port?.postMessage(message);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#closing.abort();
    this.#hangUp();
    this.frame.remove();
  }

  #hangUp(): void {
    this.#port?.close();
    this.#port = undefined;
    forgetFrame(this);
  }

  #greet({ source, data, ports: [port] }: MessageEvent): void {
    if (source !== this.frame.contentWindow || data !== hello || !port) return;
    this.#hangUp();
    this.#port = port;
    port.onmessage = ({ data: message }: MessageEvent<FromFrame | null>): void => {
      if (message?.type === "program") keepProgram(this, message.program);
      else if (message?.type === "key") pressInPage(this.frame, message.key);
      else if (message) this.#listener.heard(message);
    };
    this.#listener.connected();
    wantProgram(this);
  }

  /** A frame that is missing or refused fires "load" like any other, and then says nothing. */
  #expectGreeting(): void {
    this.#timer = window.setTimeout(() => {
      const advice = inlined
        ? 'lampless.js was copied into this page, so it cannot find its site. In pandoc, give its <script> data-external="1".'
        : "It belongs beside lampless.js, on a host that lets it be framed.";
      const message = `${this.frame.src} did not load. ${advice}`;
      if (!this.#port) this.#listener.heard({ type: "problem", message, fatal: true });
    }, patienceMs);
  }
}
