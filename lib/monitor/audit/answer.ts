import type { AuditAnswer } from "@/lib/audits/audit-line";
import {
  type Audit,
  auditFile,
  findAudit,
  finishedRaters,
  MOST_RATERS,
  type Rater,
} from "@/lib/audits/read-audits";
import { RubricError } from "@/lib/base/errors";
import { appendJsonl } from "@/lib/base/files/jsonl";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { gitUser } from "@/lib/base/git/repository";
import { plural } from "@/lib/base/text/format";

/** Which audit, and who is rating. By default the newest, and git's user. */
export interface RaterChoice {
  audit?: string;
  as?: string;
}

export function raterName(repo: string, who: RaterChoice): string | undefined {
  return who.as?.trim() || gitUser(repo);
}

function addLine(
  repo: string,
  rubric: string,
  who: RaterChoice,
  lineOf: (audit: Audit, rater?: Rater) => object,
): void {
  const by = raterName(repo, who);
  if (!by)
    throw new RubricError("input", "Say who is rating: set git's user.name, or give a name with --as.");
  withWriteLock(repo, () => {
    const audit = findAudit(repo, rubric, who.audit);
    const rater = audit.raters.find(({ name }) => name === by);
    const finished = finishedRaters(audit).map(({ name }) => name);
    if (rater?.finishedAt || finished.length >= MOST_RATERS) {
      throw new RubricError(
        "conflict",
        `Audit ${audit.id} was finished by ${rater?.finishedAt ? by : finished.join(" and ")}, and its verdicts are no longer hidden. Draw another to rate again.`,
      );
    }
    const at = new Date(Math.max(Date.now(), Date.parse(audit.changedAt) + 1)).toISOString();
    appendJsonl(auditFile(repo, rubric, audit.id), [{ ...lineOf(audit, rater), by, at }]);
  });
}

/** Null withdraws the answer. */
export function answerSubject(
  repo: string,
  rubric: string,
  who: RaterChoice,
  subject: string,
  answer: AuditAnswer | null,
): void {
  addLine(repo, rubric, who, ({ id, subjects }) => {
    if (subjects.some((each) => each.id === subject)) return { kind: "answer", subject, answer };
    throw new RubricError(
      "not-found",
      `Audit ${id} has no subject "${subject}". See one with "rubric audit next ${rubric}".`,
    );
  });
}

/** Makes a rater's answers count, and fixes them, since the verdicts can be seen from here on. */
export function finishAudit(repo: string, rubric: string, who: RaterChoice): void {
  addLine(repo, rubric, who, ({ subjects }, rater) => {
    const left = subjects.length - (rater?.answers.size ?? 0);
    if (left === 0) return { kind: "finished" };
    throw new RubricError(
      "input",
      `Answer the remaining ${plural(left, "subject")} first. "unsure" is an answer.`,
    );
  });
}
