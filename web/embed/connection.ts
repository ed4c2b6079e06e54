import { type FromFrame, hello, hostedQuery, type ToFrame } from "./messages";

const script = document.currentScript as HTMLScriptElement | null;
const frameAddress = new URL(`embed.html${hostedQuery}`, script?.src || document.baseURI).href;
const patienceMs = 10_000;

// The page's frames share one download. Only a frame can make it, since the site may send no CORS headers.
let program: Blob | undefined;
let downloader: Connection | undefined;
const wanting = new Set<Connection>();

export interface Listener {
  /** The frame has loaded, or has reloaded and forgotten everything. */
  connected(): void;
  heard(message: Exclude<FromFrame, { type: "program" }>): void;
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
    this.frame.src = frameAddress;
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
    wanting.delete(this);
    if (downloader === this) downloader = undefined;
    shareProgram();
  }

  #greet({ source, data, ports: [port] }: MessageEvent): void {
    if (source !== this.frame.contentWindow || data !== hello || !port) return;
    this.#hangUp();
    this.#port = port;
    port.onmessage = ({ data: message }: MessageEvent<FromFrame>): void => {
      if (message.type !== "program") {
        this.#listener.heard(message);
        return;
      }
      program = message.program;
      wanting.delete(this);
      shareProgram();
    };
    this.#listener.connected();
    wanting.add(this);
    shareProgram();
  }

  /** A frame that is missing or refused fires "load" like any other, and then says nothing. */
  #expectGreeting(): void {
    this.#timer = window.setTimeout(() => {
      const message = `${frameAddress} did not load. It belongs beside lampless.js, on a host that lets it be framed.`;
      if (!this.#port) this.#listener.heard({ type: "problem", message, fatal: true });
    }, patienceMs);
  }
}

function shareProgram(): void {
  for (const connection of wanting) {
    if (!program && downloader) return;
    connection.send({ type: "program", program });
    if (program) wanting.delete(connection);
    else downloader = connection;
  }
}
