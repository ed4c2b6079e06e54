// The app's controls, found as a person finds them.
import type { Locator, Page } from "@playwright/test";
import type { Inspection } from "../stage/protocol";
import { expect, status } from "./harness";

export function press(page: Page, name: string): Promise<void> {
  return page
    .getByRole("main")
    .or(page.getByRole("complementary"))
    .getByRole("button", { name, exact: true })
    .last()
    .click();
}

export function chooseMode(page: Page, name: string): Promise<void> {
  return page.getByRole("group", { name: "Mode" }).getByRole("button", { name }).click();
}

export async function openPanel(page: Page, name: string): Promise<Locator> {
  const entry = page.getByRole("navigation").getByRole("button", { name, exact: true });
  if ((await entry.getAttribute("aria-expanded")) === "false") await entry.click();
  return page.getByRole("complementary", { name });
}

export async function typeID(page: Page, id: string): Promise<void> {
  const field = (await openPanel(page, "Maze")).getByLabel("Maze ID");
  await field.fill(id);
  await field.press("Enter");
}

export async function pickFile(page: Page, file: string | { name: string; buffer: Buffer }): Promise<void> {
  await openPanel(page, "Maze");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file…");
  await (await chooser).setFiles(typeof file === "string" ? file : { ...file, mimeType: "application/octet-stream" });
}

export function dropFile(page: Page, name: string, text: string): Promise<void> {
  return dropFiles(page, [{ name, buffer: Buffer.from(text) }]);
}

export async function dropFiles(page: Page, files: { name: string; buffer: Buffer }[]): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })),
  );
  await page.getByRole("application").dispatchEvent("drop", { dataTransfer });
}

/** Presses a button that saves a file, and returns the file. */
export async function saveWith(page: Page, button: string): Promise<{ name: string; buffer: Buffer }> {
  const saving = page.waitForEvent("download");
  await press(page, button);
  const download = await saving;
  return {
    name: download.suggestedFilename(),
    buffer: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}

export async function pictureCentre(page: Page): Promise<{ x: number; y: number }> {
  const box = await page.getByRole("application").boundingBox();
  if (!box) throw new Error("there is no picture");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Looks about the middle of the picture for a place that the inspector describes so, and clicks it with the mouse. */
export async function clickOn(page: Page, wanted: (cell: Inspection) => boolean): Promise<void> {
  const seen = await page.evaluate(() => {
    const { left, top, width, height } = window.stage.element.getBoundingClientRect();
    return Array.from({ length: 81 }, (_, i) => {
      const x = Math.round(width / 2) + 16 * ((i % 9) - 4);
      const y = Math.round(height / 2) + 16 * (Math.floor(i / 9) - 4);
      window.stage.send({ do: "move", x, y });
      return { x: left + x, y: top + y, cell: window.stage.call("status").inspected };
    });
  });
  const places = seen.filter(({ cell }) => cell && wanted(cell));
  const place = places[places.length >> 1];
  if (!place) throw new Error("no such place shows");
  await page.mouse.click(place.x, place.y);
}

/** Waits until the picture is at rest: thirty frames pass, in which a rough one would be smoothed, and none draws. */
export function expectStill(page: Page): Promise<void> {
  const drawn = async (): Promise<number> => {
    const before = window.stage.call("stats");
    while (window.stage.call("stats").Ticks < before.Ticks + 30) await new Promise(requestAnimationFrame);
    return window.stage.call("stats").Frames - before.Frames;
  };
  return expect.poll(() => page.evaluate(drawn), { intervals: [0] }).toBe(0);
}

/** Returns the share of pixels in which two screenshots of one size differ. */
export function difference(page: Page, ...pngs: [Buffer, Buffer]): Promise<number> {
  const compare = async (files: number[][]): Promise<number> => {
    const [a = [], b = []] = await Promise.all(
      files.map(async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        return [...new Uint32Array(context?.getImageData(0, 0, image.width, image.height).data.buffer ?? [])];
      }),
    );
    return a.filter((pixel, i) => pixel !== b[i]).length / a.length;
  };
  return page.evaluate(
    compare,
    pngs.map((png) => [...png]),
  );
}

export async function stepOf(page: Page): Promise<number> {
  return (await status(page)).step;
}
