// What export.Player.Fill has put in a page that needs no server.
import { unpack } from "../stage/download";

const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");

export function pageContents<Contents>(): Contents {
  return contents;
}

export function pageProgram(): Promise<ArrayBuffer> {
  return unpack(new Blob([fromBase64(contents.wasm)]).stream());
}

/** A fetch of a data: address would be shorter, but a host's policy may forbid that. */
export function fromBase64(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}
