import * as z from "zod";
import { isHunk } from "./hunks/cut-hunks";
import { SUBJECT_KINDS } from "./kinds";
import { HEADLINE_FIELDS, STATE_FIELDS } from "./state-fields";

export const subjectKindSchema = z.enum(SUBJECT_KINDS);

/** A subject's own text, which the judge reads and which identifies a case. Labels and outcomes never enter it. */
export const stateSchema = z.record(z.string(), z.string());
export type State = z.infer<typeof stateSchema>;

/** A subject and the lines of its file that it spans, counted from 1. */
export interface Subject {
  state: State;
  line: number;
  endLine: number;
}

const FIELD_ORDER: readonly string[] = STATE_FIELDS;

/** Equal states make equal requests, whatever order a file held their fields in. */
export function inFieldOrder(state: State): State {
  const rank = (field: string) =>
    FIELD_ORDER.includes(field) ? FIELD_ORDER.indexOf(field) : FIELD_ORDER.length;
  return Object.fromEntries(Object.entries(state).sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1)));
}

/** The files that a state is about. */
export function pathsOf(state: State): string[] {
  return (state.files ?? state.path ?? "").split("\n").filter(Boolean);
}

export function stateLength(state: State): number {
  return Object.values(state).reduce((sum, text) => sum + text.length, 0);
}

/** One short line that stands for a state in a list. */
export function headlineOf(state: State): string {
  const own = isHunk(state)
    ? (state.diff?.match(/^\+.*[\p{L}\p{N}].*/mu) ?? state.diff?.match(/^-.*\S.*/m))
    : null;
  const text = own?.[0] ?? HEADLINE_FIELDS.map((field) => state[field]).find(Boolean) ?? "";
  const start = text.slice(0, 1000);
  const word = start.search(/[\p{L}\p{N}]/u);
  if (word < 0) return "(empty)";
  const end = start.indexOf("\n", word);
  const line = start.slice(start.lastIndexOf("\n", word) + 1, end < 0 ? undefined : end).trim();
  // Every catch block starts alike, so what it does first tells one from another.
  const body = end >= 0 && /^(catch|except|rescue)\b/.test(line) ? start.slice(end).match(/\S.*/) : null;
  return (body ? `${line} ${body[0].trim()}` : line).slice(0, 140);
}
