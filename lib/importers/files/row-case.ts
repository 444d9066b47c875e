import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { type Label, labelSourceSchema } from "@/lib/base/files/label-schema";
import { validate } from "@/lib/base/files/validate";
import { splitPatch } from "@/lib/base/git/patch";
import type { Candidate } from "@/lib/cases/add-cases";
import { originSchema, type Split } from "@/lib/cases/case-schema";
import { changeState } from "@/lib/subjects/change-state";
import { isHunk } from "@/lib/subjects/hunks/cut-hunks";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import { type State, stateSchema } from "@/lib/subjects/state";
import { hunksInRow } from "./row-hunks";
import type { Field, Row } from "./table";

const spellings = <T extends string>(meaning: T, words: string) =>
  words.split(" ").map((word) => [word, meaning] as const);
const LABEL_WORDS = new Map<string, Label | "yes" | "no">([
  ...spellings("pass", "pass passed good ok"),
  ...spellings("fail", "fail failed bad"),
  ...spellings("yes", "yes y true 1"),
  ...spellings("no", "no n false 0"),
]);
const SPLIT_WORDS = new Map<string, Split>([
  ...spellings("tune", "tune train"),
  ...spellings("holdout", "holdout test"),
]);
/** How spreadsheets and data frames write an empty cell. */
const BLANK = /^(|-|n\/?a|#n\/a|null|none|nan)$/;

/** 1 or 0 in a number format: `1.0`, `0,00`, `1E+00`. Not `1,000`, which may be a thousand. */
const FORMATTED_DIGIT = /^([01])(?:[.,]0{1,2})?(?:e\+?0+)?$/;

function textOf({ where, cells }: Row, field: Field): string {
  const cell = cells.get(field) ?? "";
  if (field === "files" && Array.isArray(cell)) return cell.join("\n");
  if (typeof cell === "object")
    throw new RubricError("input", `${where}: ${field} must be text, not a list or an object.`);
  return normalizeSource(String(cell));
}

function wordOf<T>(row: Row, field: Field, words: Map<string, T>, choices: string): T | undefined {
  const text = textOf(row, field).trim();
  const word = text.normalize("NFKC").toLowerCase().replace(FORMATTED_DIGIT, "$1");
  const meaning = words.get(word);
  if (meaning !== undefined || BLANK.test(word)) return meaning;
  throw new RubricError(
    "input",
    `${row.where}: ${JSON.stringify(text.slice(0, 40))} is not a ${field}. Write ${choices}.`,
  );
}

function labelOf(row: Row, yesMeans: Label): Label | undefined {
  const word = wordOf(
    row,
    "label",
    LABEL_WORDS,
    "pass or fail (or good/bad, yes/no, 1/0), or leave it empty",
  );
  if (word === "yes") return yesMeans;
  if (word === "no") return yesMeans === "pass" ? "fail" : "pass";
  return word;
}

/** As git writes them, so that a sheet made on Windows gives the states that a check will. */
const pathsIn = (row: Row, field: Field) =>
  textOf(row, field).trim().replaceAll("\\", "/").replace(/^\.\//gm, "");

function messageOf(row: Row): State | undefined {
  const message = textOf(row, "message").trim();
  const inDiff = splitPatch(textOf(row, "diff")).flatMap((patch) => patch.path || []);
  const files = pathsIn(row, "files") || inDiff.join("\n") || pathsIn(row, "path");
  return message ? { message, files } : undefined;
}

function stateOf(row: Row): State | undefined {
  const [code, comment, diff] = [textOf(row, "code"), textOf(row, "comment"), textOf(row, "diff")];
  const path = pathsIn(row, "path");
  if (code.trim() || (comment.trim() && row.cells.has("code"))) {
    return { ...(path && { path }), ...(comment.trim() && { comment }), code };
  }
  const files = pathsIn(row, "files");
  if (!diff.trim()) return undefined;
  if (isHunk({ diff })) return hunksInRow(path, diff)[0];
  const paths = files ? [files] : splitPatch(diff).flatMap((patch) => patch.path || []);
  return changeState(textOf(row, "title").trim(), paths, diff);
}

/** An export may hold subjects of several kinds, so each row speaks for itself. */
export function exportedStateOf(row: Row): State | undefined {
  return stateOf(row) ?? messageOf(row);
}

export interface Reading {
  file: string;
  yesMeans: Label;
  /** What the rows hold. Only the set's rubric can tell that a diff is to be cut into hunks. */
  holds: "export" | "messages" | "hunks" | "code";
}

function statesOf(row: Row, holds: Reading["holds"]): State[] {
  const state = { export: exportedStateOf, messages: messageOf, hunks: stateOf, code: stateOf }[holds](row);
  const path = pathsIn(row, "path");
  const isChange = !path && (textOf(row, "title") + textOf(row, "files")).trim() !== "";
  if (holds === "hunks" && state?.diff !== undefined && !isChange)
    return hunksInRow(path, textOf(row, "diff"));
  return state ? [state] : [];
}

function parsedCell(cell: unknown): unknown {
  if (typeof cell !== "string") return cell ?? undefined;
  try {
    return cell === "" ? undefined : JSON.parse(cell);
  } catch {
    return cell;
  }
}

/** What only the workbench's own export carries. */
const exportedSchema = z.object({
  state: z.preprocess(parsedCell, stateSchema.optional()),
  origin: z.preprocess(parsedCell, originSchema.optional()),
  source: z.preprocess(parsedCell, labelSourceSchema.optional()),
  pinned: z.preprocess((cell) => /^true$/i.test(String(cell)) || undefined, z.boolean().optional()),
});

export function candidatesOf(row: Row, { file, yesMeans, holds }: Reading): Candidate[] {
  const exported = validate(
    exportedSchema,
    holds === "export" ? Object.fromEntries(row.cells) : {},
    row.where,
  );
  const states = exported.state ? [exported.state] : statesOf(row, holds);
  if (states.length === 0) return [];
  const optional = (field: Field) => textOf(row, field).trim() || undefined;
  const label = labelOf(row, yesMeans);
  const split = wordOf(row, "split", SPLIT_WORDS, "tune or holdout, or leave it empty");
  const note = optional("note");
  // No import speaks as a person, or it could override one.
  const source = exported.source && exported.source !== "person" ? exported.source : "file";
  const isOne = states.length === 1;
  // A bad diff has a bad hunk, but the row does not say which.
  const suggested = (!isOne && label === "fail") || undefined;
  return states.map((state) => ({
    where: row.where,
    case: {
      id: isOne ? optional("id") : undefined,
      group: optional("group"),
      split,
      state,
      origin: exported.origin ?? { kind: "file", file },
      note: label ? undefined : note,
    },
    labels: label ? [{ label, source, note, pinned: exported.pinned, suggested }] : [],
  }));
}
