import { existsSync, readdirSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { readJsonl } from "@/lib/base/files/jsonl";
import { type RepoFile, rubricFile } from "@/lib/base/files/layout";
import { untilChanged } from "@/lib/base/files/read";
import { type AuditAnswer, type AuditSubject, auditLineSchema, type Drawn } from "./audit-line";

export const MOST_RATERS = 2;

export interface Rater {
  name: string;
  answers: Map<string, AuditAnswer>;
  finishedAt: string | null;
}

export interface Audit {
  id: string;
  drawn: Drawn;
  subjects: AuditSubject[];
  raters: Rater[];
  /** The time of its latest line. */
  changedAt: string;
}

export function auditFile(repo: string, rubric: string, id: string): RepoFile {
  return rubricFile(repo, rubric, "audits", `${id}.jsonl`);
}

/** A merge keeps no order and may repeat lines, so only times and ids count. */
function parseAudit(file: RepoFile, id: string): Audit {
  const lines = [...readJsonl(file, auditLineSchema)]
    .sort((a, b) => (a.text < b.text ? -1 : 1))
    .map(({ value }) => value);
  const events = lines
    .filter((line) => line.kind !== "subject")
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const drawn = events.find((line) => line.kind === "drawn");
  if (!drawn) throw new RubricError("input", `${file.name} has lost its "drawn" line. Restore it from git.`);
  const subjects = new Map(lines.filter((line) => line.kind === "subject").map((line) => [line.id, line]));

  const raters = new Map<string, Rater>();
  for (const event of events) {
    if (event.kind === "drawn") continue;
    const rater = raters.get(event.by) ?? { name: event.by, answers: new Map(), finishedAt: null };
    raters.set(event.by, rater);
    if (rater.finishedAt) continue;
    if (event.kind === "finished") rater.finishedAt = event.at;
    else if (event.answer && subjects.has(event.subject)) rater.answers.set(event.subject, event.answer);
    else rater.answers.delete(event.subject);
  }
  return {
    id,
    drawn,
    subjects: [...subjects.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    raters: [...raters.values()].filter(({ answers }) => answers.size > 0),
    changedAt: (events.at(-1) ?? drawn).at,
  };
}

/** Newest first. */
export function readAudits(repo: string, rubric: string): Audit[] {
  const { path } = rubricFile(repo, rubric, "audits");
  return (existsSync(path) ? readdirSync(path) : [])
    .flatMap((name) => /^([0-9a-f]+)\.jsonl$/.exec(name)?.[1] ?? [])
    .map((id) => {
      const file = auditFile(repo, rubric, id);
      return untilChanged(file, () => parseAudit(file, id));
    })
    .sort((a, b) => Date.parse(b.drawn.at) - Date.parse(a.drawn.at));
}

/** The one that was named, or else the newest. */
export function findAudit(repo: string, rubric: string, id?: string): Audit {
  const audits = readAudits(repo, rubric);
  const found = audits.find((each) => (id ?? each.id) === each.id);
  if (found) return found;
  throw new RubricError(
    "not-found",
    audits.length === 0
      ? `Rubric "${rubric}" has no audit. Draw one with "rubric audit draw ${rubric}".`
      : `Rubric "${rubric}" has no audit "${id}". It has ${audits.map((each) => each.id).join(", ")}.`,
  );
}

/** Those whose answers count. After a merge there may be more, and then the first to finish do. */
export function finishedRaters({ raters }: Audit): Rater[] {
  return raters
    .filter(({ finishedAt }) => finishedAt)
    .sort((a, b) => Date.parse(a.finishedAt ?? "") - Date.parse(b.finishedAt ?? ""))
    .slice(0, MOST_RATERS);
}
