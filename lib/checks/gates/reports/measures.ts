import * as z from "zod";
import { RubricError } from "@/lib/base/errors";

/** What a report says of one file: its lines that ran, or its mutants that were caught. */
export interface Measure {
  reached: number;
  of: number;
  /** By line number, for coverage. */
  hits?: Map<number, number>;
  /** The text that was measured, or how many lines it had, where the format says. */
  source?: string;
  lineCount?: number;
}

export interface Report {
  /** By the path as the report spells it. */
  files: Map<string, Measure>;
  /** The folders that those paths may start from. */
  roots: string[];
  /** In milliseconds, where the report's own time is older than its file's. */
  madeAt?: number;
  /** It may count lines that the source marks with `:nocov:`. */
  isSimpleCov?: boolean;
}

export function unreadable(why: string): never {
  throw new RubricError("input", why);
}

/** Tools on Windows write a byte order mark, and PowerShell writes UTF-16. */
export function reportText(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).trim();
}

export function parseJsonReport<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
  format: string,
): z.output<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    unreadable("it is not valid JSON");
  }
  const { data, error } = z.safeParse(schema, value);
  return error
    ? unreadable(`it is no ${format} report (see ${error.issues[0]?.path.join(".") || "its top"})`)
    : data;
}
