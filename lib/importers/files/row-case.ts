import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { type LabelSource, labelSourceSchema } from "@/lib/base/files/label-schema";
import { validate } from "@/lib/base/files/validate";
import { pathsInPatch } from "@/lib/base/git/patch";
import type { Candidate } from "@/lib/cases/add-cases";
import { originSchema, type Split } from "@/lib/cases/case-schema";
import { changeState } from "@/lib/subjects/change-state";
import { isHunk } from "@/lib/subjects/hunks/cut-hunks";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import { type State, stateSchema } from "@/lib/subjects/state";
import { BLANK, type LabelReader, wordKey } from "./label-words";
import { hunksInRow } from "./row-hunks";
import { isCutShort } from "./spreadsheet-damage";
import type { Field, Row } from "./table";

const SPLIT_WORDS = new Map<string, Split>([
  ["tune", "tune"],
  ["train", "tune"],
  ["holdout", "holdout"],
  ["test", "holdout"],
]);

function textOf({ where, cells }: Row, field: Field): string {
  const cell = cells.get(field) ?? "";
  if (field === "files" && Array.isArray(cell)) return cell.join("\n");
  if (typeof cell === "object")
    throw new RubricError("input", `${where}: ${field} must be text, not a list or an object.`);
  return normalizeSource(String(cell));
}

function splitOf(row: Row): Split | undefined {
  const text = textOf(row, "split").trim();
  const split = SPLIT_WORDS.get(wordKey(text));
  if (split || BLANK.test(wordKey(text))) return split;
  throw new RubricError(
    "input",
    `${row.where}: ${JSON.stringify(text.slice(0, 40))} is not a split. Write tune or holdout, or leave it empty.`,
  );
}

/** As git writes them, so that a sheet made on Windows gives the states that a check will. */
const pathsIn = (row: Row, field: Field) =>
  textOf(row, field).trim().replaceAll("\\", "/").replace(/^\.\//gm, "");

function messageOf(row: Row): State | undefined {
  const message = textOf(row, "message").trim();
  const inDiff = pathsInPatch(textOf(row, "diff"));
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
  const paths = files ? [files] : pathsInPatch(diff);
  return changeState(textOf(row, "title").trim(), paths, diff);
}

/** An export may hold subjects of several kinds, so each row speaks for itself. */
export function exportedStateOf(row: Row): State | undefined {
  return stateOf(row) ?? messageOf(row);
}

export interface Reading {
  file: string;
  labelOf: LabelReader;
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

export interface RowCase extends Candidate {
  where: string;
  /** In an export: who had labelled it. */
  exportedSource?: LabelSource;
  /** A cell is as long as a spreadsheet lets one be. */
  mayBeCut: boolean;
}

export function candidatesOf(row: Row, { file, labelOf, holds }: Reading): RowCase[] {
  const isCut = (cell: unknown) => typeof cell === "string" && isCutShort(cell);
  const whole = [...row.cells].filter(([key, cell]) => key !== "state" || !isCut(cell));
  const exported = validate(exportedSchema, holds === "export" ? Object.fromEntries(whole) : {}, row.where);
  const states = exported.state ? [exported.state] : statesOf(row, holds);
  if (states.length === 0) return [];
  const optional = (field: Field) => textOf(row, field).trim() || undefined;
  const label = labelOf(textOf(row, "label"), row.where);
  const split = splitOf(row);
  const note = optional("note");
  // No import speaks as a person, or it could override one.
  const source = exported.source && exported.source !== "person" ? exported.source : "file";
  const isOne = states.length === 1;
  // A bad diff has a bad hunk, but the row does not say which.
  const suggested = (!isOne && label === "fail") || undefined;
  return states.map((state) => ({
    where: row.where,
    exportedSource: exported.source,
    mayBeCut: holds === "export" && [...row.cells.values()].some(isCut),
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
