// The frame of a <lampless-maze>. It does as its element says, and reports back.
import { watchState } from "../stage/changes";
import { downloadWasm } from "../stage/download";
import type { Status } from "../stage/protocol";
import { messageOf } from "../stage/stage";
import { type FromFrame, hello, type Request, type ToFrame } from "./messages";
import type { Player } from "./player";

export function runHosted(player: Player): void {
  const { stage } = player;
  const { port1: port, port2: hostsEnd } = new MessageChannel();
  const tell = (message: FromFrame, transfer: Transferable[] = []): void => port.postMessage(message, transfer);
  const stills = new Stills((picture) => tell({ type: "still", picture }, [picture]));

  let heard = 0;
  let supply: (program: Blob | undefined) => void;
  const supplied = new Promise<Blob | undefined>((resolve) => {
    supply = resolve;
  });
  const started = stage.start(async (progress) => {
    const shared = await supplied;
    if (shared) return shared.arrayBuffer();
    const bytes = await downloadWasm(progress);
    if (WebAssembly.validate(bytes)) tell({ type: "program", program: new Blob([bytes]) });
    return bytes;
  }, false); // the element offers another try, so that the other figures need not wait on this one
  started.catch((error) =>
    tell({ type: "problem", message: `Lampless cannot draw here: ${messageOf(error)}.`, fatal: true }),
  );

  const flushState = watchState(stage, () => tell({ type: "state", serial: heard, state: stage.call("state") }));
  port.onmessage = ({ data: message }: MessageEvent<ToFrame>): void => {
    if (message.type === "program") supply(message.program);
    else if (message.type === "sleep") {
      stage.sleep(message.asleep);
      if (!message.asleep) return;
      stills.take();
      flushState();
    } else {
      if (message.type === "open") player.setAppearance(message.settings);
      const carryOut = (): void => {
        obey(player, message);
        heard = message.serial;
      };
      started.then(carryOut, () => {});
    }
  };

  stage.watch(
    ({ message }) => message,
    ({ text, problem }) => text && problem && tell({ type: "problem", message: text, fatal: false }),
  );
  stage.subscribe((status) => {
    if (!status.maze || status.busy?.loading || !stage.running) return;
    const results = status.runs?.map(({ result }) => result) ?? [];
    const report = { step: status.step, steps: status.steps, playing: status.playing, settled: !status.busy, results };
    tell({ type: "report", serial: heard, report });
    stills.consider(status);
  });
  parent.postMessage(hello, "*", [hostsEnd]);
}

function obey(player: Player, request: Request): void {
  switch (request.type) {
    case "open":
      if (request.state) player.resume(request.settings, request.state, request.note);
      else player.open(request.settings, request.file);
      if (!request.state && request.note) player.stage.say(request.note);
      break;
    case "set":
      player.set(request.name, request.value);
      break;
    case "play":
      player.stage.send({ do: "play", on: request.on });
      break;
    case "seek":
      player.stage.send({ do: "seek", n: request.step });
      break;
    case "fail":
      player.stage.say(request.message, true);
  }
}

/** Pictures of the canvas, for the element to show once this frame is gone. */
class Stills {
  readonly #send: (picture: ImageBitmap) => void;
  #timer: number | undefined;
  #stale = false;
  #starts = -1;

  constructor(send: (picture: ImageBitmap) => void) {
    this.#send = send;
    // WebGL otherwise forgets a picture as soon as it is on the screen.
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: object) {
        return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
      },
    });
  }

  /** One is taken soon after a run begins, and then whenever the picture comes to rest. */
  consider({ busy, playing, starts }: Status): void {
    this.#stale = true;
    if (busy || (playing && starts === this.#starts)) return;
    this.#starts = starts;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.take(), 400);
  }

  take(): void {
    const canvas = document.querySelector("canvas");
    if (this.#stale && canvas) createImageBitmap(canvas).then(this.#send, () => {}); // the element can do without
    this.#stale = false;
  }
}
