import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { packProgram } from "../programs.mjs";
import { unpack } from "./download";

/** It is longer than the unpacker's buffers, both packed and not. */
const newProgram = () => Buffer.from(`\0asm${randomBytes(200_000).toString("hex")}`);

async function packed(program: Buffer): Promise<Buffer> {
  const path = test.info().outputPath("program.wasm");
  await writeFile(path, program);
  await packProgram(path, 3);
  return readFile(`${path}.xz`);
}

const unpacked = async (file: Buffer) => Buffer.from(await unpack(new Uint8Array(file).buffer));

test("a program comes back from each form that it is sent in", async () => {
  const program = newProgram();
  for (const file of [await packed(program), gzipSync(program), program]) {
    expect(program.equals(await unpacked(file))).toBe(true);
  }
});

test("a program that has changed is packed again", async () => {
  const [old, changed] = [newProgram(), newProgram()];
  await packed(old);
  expect(changed.equals(await unpacked(await packed(changed)))).toBe(true);
});

test("a file that is cut short or damaged is refused, and another try works", async () => {
  const program = newProgram();
  const whole = await packed(program);
  const damaged = Buffer.from(whole).fill(0, 1000, 1010);
  for (const file of [whole.subarray(0, 5), whole.subarray(0, 100_000), whole.subarray(0, -1), damaged]) {
    await expect(unpacked(file)).rejects.toThrow();
  }
  expect(program.equals(await unpacked(whole))).toBe(true);
});
