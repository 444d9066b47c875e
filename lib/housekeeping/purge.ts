import { existsSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod";
import { readJsonl, writeJsonl } from "@/lib/base/files/jsonl";
import { type RepoFile, setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { plural } from "@/lib/base/text/format";
import { contextLineSchema } from "@/lib/cases/case-context";
import { caseLineSchema, importLineSchema } from "@/lib/cases/case-schema";
import { findById } from "@/lib/cases/find-by-id";
import { readStoredCases, requireSet, withIdAndGroup } from "@/lib/cases/read-set";
import { versionsResting } from "./versions-resting";

const aboutCaseSchema = z.looseObject({ case: z.string() });

export interface Purge {
  set: string;
  isWholeSet: boolean;
  cases: string[];
  /** What a person should know before they agree. */
  consequences: string[];
}

/** Removed cases can be named too. A mutant is a copy of its original's code, so it goes with it. */
export function planPurge(repo: string, set: string, names: readonly string[] | "all"): Purge {
  requireSet(repo, set);
  const isWholeSet = names === "all";
  const stored = readStoredCases(repo, set);
  const named = new Set(isWholeSet ? stored.keys() : names.map((name) => findById(stored, name, [set]).id));
  const copies = [...stored.values()].filter(
    ({ id, origin }) => !named.has(id) && named.has(origin.original ?? ""),
  );
  const cases = [...named, ...copies.map(({ id }) => id)];
  const resting = versionsResting(repo, set, isWholeSet ? undefined : new Set(cases));
  const what = isWholeSet
    ? `the set "${set}", with ${plural(cases.length, "case")}`
    : plural(cases.length, "case");
  const consequences = [
    `This deletes ${what} and everyone's labels on ${cases.length === 1 ? "it" : "them"}. Undo cannot bring that back.`,
    copies.length > 0 && `Among them: ${plural(copies.length, "mutant")} made from the same code.`,
    resting.length > 0 && `"rubric verify" will fail for ${resting.join(", ")}, whose evidence this is.`,
    "What was committed stays in git's history, so replace any secret that was in it.",
  ].filter((text) => text !== false);
  return { set, isWholeSet, cases, consequences };
}

/** The lines are kept as they were written, with any key that this build does not know. */
function keepLines<Schema extends z.ZodType>(
  file: RepoFile,
  schema: Schema,
  isKept: (line: z.output<Schema>) => boolean,
): void {
  if (!existsSync(file.path)) return;
  const kept = [...readJsonl(file, schema)].filter(({ value }) => isKept(value));
  writeJsonl(
    file,
    kept.map(({ text }) => JSON.parse(text)),
  );
}

/** A text stands only on the first line with its hash, which may be one that goes. */
function purgeContext(file: RepoFile, ids: ReadonlySet<string>): void {
  if (!existsSync(file.path)) return;
  const lines = [...readJsonl(file, contextLineSchema)].map(({ value }) => value);
  const texts = new Map(lines.flatMap(({ hash, text }) => (text === undefined ? [] : [[hash, text]])));
  const kept = lines
    .filter((line) => !ids.has(line.case))
    .map((line) => {
      const text = texts.get(line.hash);
      texts.delete(line.hash);
      return { ...line, text };
    });
  writeJsonl(file, kept);
}

function purgeImports(file: RepoFile, ids: ReadonlySet<string>): void {
  if (!existsSync(file.path)) return;
  const lines = [...readJsonl(file, importLineSchema)].map(({ value }) => ({
    ...value,
    cases: value.cases.filter((id) => !ids.has(id)),
  }));
  writeJsonl(file, lines);
}

/** Rewrites the files without the cases. `cases.jsonl` goes last, so a purge that was cut short can be run again. */
export function purge(repo: string, { set, isWholeSet, cases }: Purge): void {
  const casesFile = setFile(repo, set, "cases.jsonl");
  const ids = new Set(cases);
  withWriteLock(repo, () => {
    if (isWholeSet) return rmSync(dirname(casesFile.path), { recursive: true });
    purgeContext(setFile(repo, set, "context.jsonl"), ids);
    purgeImports(setFile(repo, set, "imports.jsonl"), ids);
    for (const name of ["scores.jsonl", "labels.jsonl"] as const)
      keepLines(setFile(repo, set, name), aboutCaseSchema, (line) => !ids.has(line.case));
    keepLines(casesFile, caseLineSchema, (line) => !ids.has(withIdAndGroup(line).id));
  });
}
