/**
 * Visits the app, Your solver, the tag and an exported page, each in a frame, and returns what it saw.
 * It runs in a page of the site, in a browser that no driver is attached to, so it can use nothing from outside itself.
 */
export async function tour(): Promise<Record<string, unknown>> {
  const until = async <T>(what: string, get: () => T | undefined | null | false): Promise<T> => {
    for (const began = Date.now(); Date.now() - began < 45_000; await new Promise((wake) => setTimeout(wake, 50))) {
      const value = get();
      if (value) return value;
    }
    throw new Error(`${what} never came; the frame says: ${frame.contentDocument?.body.textContent}`);
  };
  let frame: HTMLIFrameElement;
  const visit = async (src: string): Promise<Window> => {
    frame?.remove();
    frame = Object.assign(document.createElement("iframe"), { src, width: 420, height: 420 });
    await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
    return frame.contentWindow as Window;
  };
  const drawn = (view: Window) => view.stage?.running && view.stage.call("stats").Frames > 0 && view.stage.status?.maze;
  const button = (view: Window, name: string) =>
    [...view.document.querySelectorAll("button")].find((it) => it.textContent.trim() === name && !it.disabled);

  const app = await visit("./#maze=mouse:5x5:1&solver=flood&step=end");
  const solved = await until("the app's run", () => drawn(app) && app.stage.status?.runs?.[0]?.result);
  for (const name of ["Your solver", "Run"]) (await until(name, () => button(app, name))).click();
  const ran = await until(
    "the starter's run",
    () => app.stage.status?.runs?.find((it) => it.solver !== "flood")?.result,
  );

  const notes = await visit("notes.html");
  const figures = [...notes.document.querySelectorAll("lampless-maze")];
  await until("each figure", () => figures.every((it) => it.steps > 0));
  const canvas = await until("a still", () => {
    const still = figures[0]?.shadowRoot?.querySelector("canvas");
    return still?.width ? still : undefined;
  });
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const tag = { steps: figures.map((it) => it.step), painted: new Set(pixels).size > 20 };

  const offline = await visit("run.html");
  await until("the exported page", () => drawn(offline));
  return { app: solved.outcome, solver: ran.outcome, tag, offline: offline.stage.status?.step };
}
