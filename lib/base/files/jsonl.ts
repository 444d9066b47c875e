import { dirname, join } from "node:path";
import type * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import type { RepoFile } from "./layout";
import { SIZE_LIMITS, tooLarge } from "./limits";
import { fileStamp, readBytesIfPresent, refuseConflictMarkers } from "./read";
import { validate } from "./validate";
import { writeAtomically, writeIfAbsent } from "./write";

const NEWLINE = 10;

export interface JsonLine<T> {
  line: number;
  text: string;
  value: T;
}

/** Decodes line by line, since a large set can be longer than the longest string. */
export function* jsonLines(bytes: Buffer, name: string, firstLine = 1): Generator<JsonLine<unknown>> {
  for (let start = 0, line = firstLine; start < bytes.length; line++) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    if (end - start > SIZE_LIMITS.line)
      throw tooLarge(`${name}:${line}`, SIZE_LIMITS.line, "Delete the line.");
    const text = bytes.toString("utf8", start, end).trim();
    start = end + 1;
    if (text !== "") yield { line, text, value: parseLine(text, name, line) };
  }
}

function parseLine(text: string, name: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    refuseConflictMarkers(text, name, line);
    throw new RubricError(
      "input",
      `${name}:${line}: this line is not valid JSON. Repair or delete line ${line}.`,
    );
  }
}

export function* jsonLinesAs<Schema extends z.ZodType>(
  schema: Schema,
  bytes: Buffer,
  name: string,
  firstLine = 1,
): Generator<JsonLine<z.output<Schema>>> {
  for (const { line, text, value } of jsonLines(bytes, name, firstLine)) {
    yield { line, text, value: validate(schema, value, () => `${name}:${line}`) };
  }
}

export function readJsonl<Schema extends z.ZodType>(
  file: RepoFile,
  schema: Schema,
): Generator<JsonLine<z.output<Schema>>> {
  return jsonLinesAs(schema, readBytesIfPresent(file.path) ?? Buffer.alloc(0), file.name);
}

/** Lets two branches that both added lines to a file in this folder merge without a conflict. */
export function mergeByUnion(file: RepoFile): void {
  // A rename replaces a link that leads nowhere, so this cannot write through one.
  writeIfAbsent(join(dirname(file.path), ".gitattributes"), "*.jsonl merge=union\n");
}

export function writeJsonl(
  file: RepoFile,
  values: readonly unknown[],
  before: Buffer = Buffer.alloc(0),
  stamp?: string,
): void {
  mergeByUnion(file);
  const separator = before.length > 0 && before.at(-1) !== NEWLINE ? "\n" : "";
  const lines = values.map((value) => Buffer.from(`${JSON.stringify(value)}\n`));
  // What could not be read back is not written.
  if (lines.some(({ length }) => length - 1 > SIZE_LIMITS.line))
    throw tooLarge(`A new line of ${file.name}`, SIZE_LIMITS.line, "Leave it out. Nothing was added.");
  if (lines.reduce((sum, { length }) => sum + length, before.length + 1) > SIZE_LIMITS.storedFile)
    throw tooLarge(`With the new lines, ${file.name}`, SIZE_LIMITS.storedFile, "Start another set.");
  writeAtomically(file.path, Buffer.concat([before, Buffer.from(separator), ...lines]), stamp);
}

/**
 * Adds all of the lines or none, leaving earlier bytes as they are. It replaces the file, so that
 * a kill or a full disk cannot tear a line; the caller must hold the write lock.
 */
export function appendJsonl(file: RepoFile, values: readonly unknown[]): void {
  if (values.length === 0) return;
  const stamp = fileStamp(file.path);
  writeJsonl(file, values, readBytesIfPresent(file.path), stamp);
}
