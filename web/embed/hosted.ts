// The frame of a <lampless-maze>. It does as its element says, and reports back.
import { watchState } from "../stage/changes";
import { streamWasm } from "../stage/download";
import { messageOf } from "../stage/errors";
import { onPageKeys } from "./keys";
import { type FromFrame, hello, type Program, type Request, type ToFrame } from "./messages";
import type { Player } from "./player";
import { Stills } from "./stills";

export function runHosted(player: Player): void {
  const { stage } = player;
  const { port1: port, port2: hostsEnd } = new MessageChannel();
  const tell = (message: FromFrame, transfer: Transferable[] = []): void => port.postMessage(message, transfer);
  const stills = new Stills((picture) => tell({ type: "still", picture }, [picture]));

  let heard = 0;
  let supply: (program: Program | undefined) => void;
  const supplied = new Promise<Program | undefined>((resolve) => {
    supply = resolve;
  });
  const started = stage.start(async (progress) => {
    const shared = await supplied;
    if (shared) return shared instanceof Blob ? shared.arrayBuffer() : shared;
    const wasm = await streamWasm(progress);
    const [bytes, compiled] = await Promise.all([wasm.clone().blob(), WebAssembly.compileStreaming(wasm)]);
    try {
      tell({ type: "program", program: compiled });
    } catch {} // a browser passes a compiled program only within one origin, if at all
    tell({ type: "program", program: bytes });
    return compiled;
  }, false); // the element offers another try, so that the other figures need not wait on this one
  started.catch((error) =>
    tell({ type: "problem", message: `Lampless cannot draw here: ${messageOf(error)}.`, fatal: true }),
  );

  const flushState = watchState(stage, () => tell({ type: "state", serial: heard, state: stage.call("state") }));
  // An edit, a move or an answer is told at once, since the page may go before it hears another word from here.
  stage.watch(
    ({ edits, starts, mode, steps, walking, quiz }) => [
      edits.unsaved && starts,
      mode === "play" && [steps, walking],
      quiz?.score,
      quiz?.reply,
    ],
    () => flushState(),
  );
  addEventListener("blur", flushState); // the reader may be about to press something in the page
  onPageKeys((key) => tell({ type: "key", key }));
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
  const report = (): void => {
    const { status } = stage;
    if (!status?.maze || status.busy?.loading || !stage.running) return;
    // A run may be solved before the first frame, and the element would take its author's still away too soon.
    if (stage.call("stats").Frames === 0) {
      requestAnimationFrame(report);
      return;
    }
    const { step, steps, playing, busy, runs } = status;
    const results = runs?.map(({ result }) => result) ?? [];
    tell({ type: "report", serial: heard, report: { step, steps, playing, settled: !busy, results } });
    stills.consider(status);
  };
  stage.subscribe(report);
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
      player.stage.send({ do: "seek", step: request.step });
      break;
    case "fail":
      player.stage.say(request.message, true);
  }
}
