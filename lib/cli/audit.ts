import type { AuditAnswer } from "@/lib/audits/audit-line";
import { findAudit } from "@/lib/audits/read-audits";
import { RubricError } from "@/lib/base/errors";
import { maskedCountWarnings } from "@/lib/base/secrets/mask";
import { oneLine, plural } from "@/lib/base/text/format";
import { answerSubject, finishAudit, type RaterChoice } from "@/lib/monitor/audit/answer";
import { type AuditView, readAuditView } from "@/lib/monitor/audit/audit-view";
import { describeFigures, describeShare } from "@/lib/monitor/audit/describe";
import { drawAudit } from "@/lib/monitor/audit/draw";
import { rubricsNamed } from "@/lib/monitor/rubrics-named";
import { inFieldOrder } from "@/lib/subjects/state";
import { type CommandOutput, textTable } from "./output";
import type { AuditDrawFlags, RaterFlags } from "./usage/audit";

type Who = Pick<RaterFlags, keyof RaterChoice>;

export function draw(
  repo: string,
  rubric: string,
  { size, rejections, seed }: AuditDrawFlags,
): CommandOutput {
  const drawn = drawAudit(repo, rubric, { size, rejections, seed });
  return {
    json: { rubric, ...drawn },
    text: `${drawn.isNew ? "Drew" : "Already drew"} ${plural(drawn.subjects, "subject")} with seed ${drawn.seed} into ${drawn.file}.\nRate them in Monitor, or with "rubric audit next ${rubric}${drawn.isNew ? "" : ` --audit ${drawn.audit}`}". Commit the file for a second rater.`,
    warnings: maskedCountWarnings(drawn.masked, "subject"),
  };
}

export function next(repo: string, rubric: string, who: Who): CommandOutput {
  const { id } = findAudit(repo, rubric, who.audit);
  const { audit, standard } = readAuditView(repo, rubric, who);
  if (!audit?.subjects)
    throw new RubricError(
      "conflict",
      `Audit ${id} is finished. Read it with "rubric audit report ${rubric}".`,
    );
  const open = audit.subjects.filter(({ answer }) => !answer);
  const [subject = null] = open;
  const flags = (who.audit ? ` --audit ${id}` : "") + (who.as ? ` --as ${JSON.stringify(who.as)}` : "");
  const lines = subject
    ? [
        `${standard?.title ?? rubric}: ${open.length} of ${audit.size} left. ${oneLine(subject.place)}`,
        ...Object.entries(inFieldOrder(subject.state)).map(([field, text]) =>
          field === "path" ? oneLine(text) : text,
        ),
        `rubric audit label ${rubric} ${subject.id} pass|fail|unsure${flags}`,
      ]
    : [
        `All are answered. To make your answers count and see the figures:\nrubric audit finish ${rubric}${flags}`,
      ];
  return { json: { audit: id, left: open.length, subject }, text: lines.join("\n\n") };
}

export function label(
  repo: string,
  rubric: string,
  subject: string,
  answer: AuditAnswer | "clear",
  who: Who,
): CommandOutput {
  answerSubject(repo, rubric, who, subject, answer === "clear" ? null : answer);
  return next(repo, rubric, who);
}

export function finish(repo: string, rubric: string, who: Who): CommandOutput {
  finishAudit(repo, rubric, who);
  return report(repo, rubric, who);
}

function textOf({ rubric, audit, attached, isGatesAlone }: AuditView): string {
  if (!audit && isGatesAlone)
    return `${rubric} has only gates, which code decides, so there is nothing to audit.`;
  if (!audit) return `${rubric} has no audit. Draw one with "rubric audit draw ${rubric}".`;
  const findings = (audit.findings ?? []).map(({ verdict, passed, answers, place, headline }) => [
    `  ${verdict}`,
    passed ? "passed" : "rejected",
    `rated ${answers.join(", ")}`,
    `${place}  ${headline}`,
  ]);
  return [
    `${rubric} v${audit.version}, audit ${audit.id}: ${plural(audit.size, "subject")}`,
    ...audit.raters.map(
      ({ name, answered, finished }) => `  ${name}: ${finished ? "finished" : `${answered} answered`}`,
    ),
    audit.figures
      ? textTable(describeFigures(audit.figures).map(([name, value]) => [`  ${name}`, value]))
      : `  The figures come when you finish. Go on with "rubric audit next ${rubric}".`,
    ...(findings.length > 0 ? ["Verdicts that a rater contradicts:", textTable(findings)] : []),
    ...attached.map(
      ({ at, figures }) =>
        `Attached to the release of ${at.slice(0, 10)}: ${describeShare(figures.trulyGood)} truly good, from audit ${figures.audit}.`,
    ),
  ].join("\n");
}

export function report(repo: string, rubric: string | undefined, who: Who): CommandOutput {
  const views = rubricsNamed(repo, rubric).map((name) => readAuditView(repo, name, who));
  return {
    json: {
      rubrics: views.map(({ rubric: name, audit, audits, attached }) => ({
        rubric: name,
        audit: audit && { ...audit, subjects: undefined },
        audits,
        attached,
      })),
    },
    text: views.map(textOf).join("\n\n") || 'No rubric is live. Make one live with "rubric publish".',
  };
}
