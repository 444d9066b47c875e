import type * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { UPGRADE } from "@/lib/base/upgrade";
import { isTooDeep, tooDeep } from "./limits";
import { CURRENT_FORMAT } from "./schema-parts";

type Path = readonly PropertyKey[];

const TYPE_WORDS: Record<string, string> = {
  string: "text (put it in quotes)",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
  boolean: "true or false",
  number: "a number",
  int: "a whole number",
};

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing. Add it.";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}.`;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}.`;
    case "too_small":
      return issue.origin === "string" || issue.origin === "array"
        ? "must not be empty."
        : `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      return issue.origin === "string"
        ? `must be at most ${issue.maximum} characters long.`
        : `must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}.`;
    case "invalid_union":
      return "options" in issue && Array.isArray(issue.options)
        ? `must be one of: ${issue.options.join(", ")}.`
        : "has none of the allowed forms.";
    case "invalid_key":
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

function pathText(path: Path): string {
  const text = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return text.replace(/^\./, "") || "the entry";
}

export function refuseNewerFormat(value: unknown, place: () => string, newest = CURRENT_FORMAT): void {
  const format = value && typeof value === "object" && "format" in value ? value.format : undefined;
  if (typeof format !== "number" || format <= newest) return;
  throw new RubricError(
    "input",
    `${place()}: this is format ${format}, and this release reads format ${newest}. ${UPGRADE}. The file was left untouched.`,
  );
}

/** Parses a value, or throws an error with a line for each fault, led by its place. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place: string | ((path: Path) => string),
  newestFormat?: number,
): z.output<Schema> {
  const placeOf = typeof place === "string" ? () => place : place;
  refuseNewerFormat(value, () => placeOf(["format"]), newestFormat);
  if (isTooDeep(value)) throw tooDeep(placeOf([]));
  // Zod is much quicker without options, so the wording is asked for only once there is a fault.
  const first = schema.safeParse(value);
  const result = first.success ? first : schema.safeParse(value, { error: plainWords });
  if (result.success) return result.data;

  // A misspelt key also makes the right one missing; the misspelling is the cause, so it leads.
  const isUnknownKey = (issue: z.core.$ZodIssue) => Number(issue.code === "unrecognized_keys");
  const lines = result.error.issues
    .toSorted((a, b) => isUnknownKey(b) - isUnknownKey(a))
    .slice(0, 5)
    .map((issue) => {
      const at = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0] ?? ""] : issue.path;
      return `${placeOf(at)}: ${pathText(issue.path)} ${issue.message}`;
    });
  throw new RubricError("input", lines.join("\n"));
}
