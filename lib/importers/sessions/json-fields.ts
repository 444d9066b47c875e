import { isRecord } from "@/lib/base/files/is-record";

// Transcript formats are unstable, so a field of the wrong shape counts as absent.

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function stringOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** Content that is either a string or a list of blocks. */
export function textsOf(content: unknown): string[] {
  return typeof content === "string"
    ? [content]
    : listOf(content).flatMap(({ text }) => stringOf(text) ?? []);
}

export function parseFields(line: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
