import * as z from "zod";
import type { AuditAnswer } from "@/lib/audits/audit-line";
import { type AuditFigures, auditFiguresSchema, figuresOfAudit } from "@/lib/audits/figures";
import { type Audit, findAudit, finishedRaters, MOST_RATERS, readAudits } from "@/lib/audits/read-audits";
import { eventSchema, readEventsOfKind } from "@/lib/rubrics/events";
import { isScored } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { headlineOf, type State } from "@/lib/subjects/state";
import { readableVersion } from "../readable-version";
import { requireRubric } from "../rubrics-named";
import { type RaterChoice, raterName } from "./answer";

/** All that a rater may see of a subject. */
export interface BlindSubject {
  id: string;
  place: string;
  line: number | null;
  state: State;
  /** Their own. */
  answer: AuditAnswer | null;
}

export interface AuditedCase {
  id: string;
  place: string;
  headline: string;
  passed: boolean;
  verdict: string;
  /** In the order of the figures' raters. */
  answers: (AuditAnswer | null)[];
}

export interface OpenedAudit {
  id: string;
  version: number;
  size: number;
  raters: { name: string; answered: number; finished: boolean }[];
  /** Null for someone who can no longer rate. */
  subjects: BlindSubject[] | null;
  /** Withheld from a rater who is part of the way through. */
  figures: AuditFigures | null;
  /** Where someone contradicts the verdict. Withheld from anyone who could still rate. */
  findings: AuditedCase[] | null;
}

export interface AuditView {
  rubric: string;
  rater: string | null;
  liveVersion: number | null;
  /** The live version asks no question, so no sample can be drawn. */
  isGatesAlone: boolean;
  /** What the audited version asks for, as its title and repair message say it. */
  standard: { title: string; repair: string } | null;
  audits: { id: string; version: number; drawnAt: string }[];
  audit: OpenedAudit | null;
  attached: { at: string; figures: AuditFigures }[];
}

const releasedSchema = eventSchema.extend({ kind: z.literal("released"), audit: auditFiguresSchema });

function open(audit: Audit, name: string | undefined): OpenedAudit {
  const own = audit.raters.find((rater) => rater.name === name);
  const finished = finishedRaters(audit);
  const canRate = !own?.finishedAt && finished.length < MOST_RATERS;
  const findings = audit.subjects
    .map(({ id, place, state, passed, verdict }) => {
      const answers = finished.map((rater) => rater.answers.get(id) ?? null);
      return { id, place, headline: headlineOf(state), passed, verdict, answers };
    })
    .filter(({ passed, answers }) => answers.includes(passed ? "fail" : "pass"));
  return {
    id: audit.id,
    version: audit.drawn.version,
    size: audit.subjects.length,
    raters: audit.raters.map((each) => ({
      name: each.name,
      answered: each.answers.size,
      finished: each.finishedAt !== null,
    })),
    subjects: canRate
      ? audit.subjects.map(({ id, place, line, state }) => ({
          id,
          place,
          line,
          state,
          answer: own?.answers.get(id) ?? null,
        }))
      : null,
    figures: canRate && own ? null : figuresOfAudit(audit),
    findings: canRate ? null : findings,
  };
}

/** A rubric's audits as one person may see them. Both the page and the command read only this. */
export function readAuditView(repo: string, rubric: string, who: RaterChoice): AuditView {
  requireRubric(repo, rubric);
  const rater = raterName(repo, who);
  const audits = readAudits(repo, rubric);
  const audit = audits.length > 0 || who.audit ? open(findAudit(repo, rubric, who.audit), rater) : null;
  const version = audit && readableVersion(repo, rubric, audit.version);
  const live = readLiveVersion(repo, rubric)?.version;
  return {
    rubric,
    rater: rater ?? null,
    liveVersion: live?.version ?? null,
    isGatesAlone: !!live && !isScored(live),
    standard: version ? { title: version.title, repair: version.repair } : null,
    audits: audits.map(({ id, drawn }) => ({ id, version: drawn.version, drawnAt: drawn.at })),
    audit,
    attached: readEventsOfKind(repo, rubric, releasedSchema)
      .filter((event) => event.audit.audit !== audit?.id || audit.figures)
      .map((event) => ({ at: event.at, figures: event.audit }))
      .reverse(),
  };
}
