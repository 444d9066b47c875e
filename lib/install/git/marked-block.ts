import { chmodSync, lstatSync, rmSync, statSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";

const START = "# >>> rubric install git";
const END = "# <<< rubric install git";
/** Tells a file that we made from one that was as empty before. */
const MADE = " (made this file)";
const SHEBANG = "#!/bin/sh";

export const isBlockEnd = (line: string): boolean => line.trim() === END;
export const hasBlock = (text: string): boolean => text.includes(START);

/** Latin-1 maps bytes to characters one to one, so text in any encoding is written back unchanged. */
export function readRaw(path: string): string | undefined {
  return readBytesIfPresent(path)?.toString("latin1");
}

/** True if the file changed. */
export function writeRaw(path: string, text: string): boolean {
  if (readRaw(path) === text) return false;
  writeAtomically(path, Buffer.from(text, "latin1"));
  return true;
}

const withLf = (text: string) => text.replaceAll("\r\n", "\n");

/** As `writeRaw`, but leaves a file that differs only by the line ends that git gave it. */
export function writeLines(path: string, text: string): boolean {
  return withLf(readRaw(path) ?? "") !== text && writeRaw(path, text);
}

export function isExecutable(path: string): boolean {
  const stat = statSync(path, { throwIfNoEntry: false });
  return !!stat && (process.platform === "win32" || (stat.mode & 0o100) !== 0);
}

export function withBlock(text: string, afterLines: number, lines: readonly string[], indent = ""): string {
  const ending = text.includes("\r\n") ? "\r" : "";
  const block = [START, ...lines, END].map((line) => indent + line + ending);
  return text
    .split("\n")
    .toSpliced(afterLines, 0, ...block)
    .join("\n");
}

export function withoutBlocks(text: string, name: string): string {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.trim().startsWith(START));
  if (start < 0) return text;
  const end = lines.findIndex((line, index) => index > start && isBlockEnd(line));
  if (end < 0)
    throw new RubricError("input", `${name}:${start + 1}: this block has no end. Add "${END}" below it.`);
  return withoutBlocks(lines.toSpliced(start, end - start + 1).join("\n"), name);
}

/** Makes an executable script of our lines alone. True if the file changed. */
export function writeScript(path: string, lines: readonly string[]): boolean {
  const isNew = writeLines(path, [SHEBANG, START + MADE, ...lines, END, ""].join("\n"));
  if (isExecutable(path)) return isNew;
  chmodSync(path, 0o755);
  return true;
}

/** Whether we made the file and nobody has added to it. */
export function isOurScript(text: string, name: string): boolean {
  return text.includes(START + MADE) && withLf(withoutBlocks(text, name)) === `${SHEBANG}\n`;
}

/** Puts our lines first in a shell script, since its own may end in `exec` or `exit`. True if the file changed. */
export function putInScript(path: string, lines: readonly string[]): boolean {
  const text = readRaw(path);
  if (text === undefined || isOurScript(text, path)) return writeScript(path, lines);
  const own = withoutBlocks(text, path);
  // Husky 8 runs the script a second time from this line, so what stands above it would run twice.
  const prelude = own.split("\n").findIndex((line) => /^\. .*husky\.sh/.test(line));
  return writeRaw(path, withBlock(own, Math.max(prelude + 1, own.startsWith("#!") ? 1 : 0), lines));
}

/** Gives a file its earlier bytes, or deletes one that we made. True if it changed. */
export function takeBlocksOut(path: string): boolean {
  const text = lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ? undefined : readRaw(path);
  if (text === undefined || !hasBlock(text)) return false;
  if (!isOurScript(text, path)) return writeRaw(path, withoutBlocks(text, path));
  rmSync(path);
  return true;
}
