import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { pack } from "../programs.mjs";
import { unpack } from "./download";

/** It is longer than the unpacker's buffers, both packed and not. */
const newProgram = () => Buffer.from(`\0asm${randomBytes(200_000).toString("hex")}`);

async function packed(program: Buffer): Promise<Buffer> {
  const path = test.info().outputPath("program.bin");
  await pack(program, path, 3);
  return readFile(path);
}

const unpacked = async (file: Buffer) => Buffer.from(await unpack(new Blob([new Uint8Array(file)]).stream()));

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
