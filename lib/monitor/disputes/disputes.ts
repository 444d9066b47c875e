import { finalScoreOf, valueFor } from "@/lib/base/stats/figures";
import { mistakeOf, type PassRule, passes } from "@/lib/base/stats/verdict";
import { rulingOn } from "@/lib/cases/ruling";
import { isSameApproach } from "@/lib/rubrics/approach";
import { type DisputeEvent, readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { LIVE } from "@/lib/rubrics/live-wording";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import { isScored, type Version } from "@/lib/rubrics/version-schema";
import { readWaivers, standingWaiver } from "@/lib/rubrics/waivers";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import type { ScoredWordings } from "@/lib/tuning/scored-wordings";
import { DAY_MS } from "../scoreboard/weeks";
import {
  isLook,
  isRejection,
  type LoggedVerdict,
  type VerdictRow,
  verdictRowOf,
} from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";
import { nextStepOf, STALLED_AFTER_DAYS, type Stage } from "./dispute-stages";

export interface Dispute extends DisputeEvent {
  rubric: string;
  /** How far it has got, with the version that is live now. */
  stage: Stage;
  /** What moves it on. Empty when nothing need. */
  next: string;
  /** A person looked, and sided with the verdict. */
  overruled: boolean;
  stalled: boolean;
  /** A waiver lets its code through now. */
  waiverStands: boolean;
  /** The live version is a wording, so the proposed line could be added to it. */
  isOfWording: boolean;
  confirmedBy: string | null;
  /** The variant that takes it up. */
  variant: string | null;
  /** The first later version whose evidence gets it right. */
  publishedIn: number | null;
  /** The live version, when another had settled it and this one does not. */
  undoneBy: number | null;
  /** The first real verdict on the same code that came out right. */
  changedVerdict: VerdictRow | null;
}

const isRight = ({ label }: DisputeEvent, score: number | null | undefined, rule: PassRule) =>
  typeof score === "number" && passes(score, rule) === (label === "pass");

/** Whether a variant makes no more mistakes than the live version, on the tune cases that both have scored. */
function isNoWorse({ tuning, wordings }: ScoredWordings, variant: ComparedWording): boolean {
  const live = wordings.find(({ id }) => id === LIVE);
  const shared = tuning.rows.filter(({ scores }) =>
    [variant.id, LIVE].every((id) => Object.hasOwn(scores, id)),
  );
  const mistakes = ({ id, rule }: ComparedWording) =>
    shared.filter(({ label, scores }) => mistakeOf(label, valueFor(scores, id), rule)).length;
  return !live || mistakes(variant) <= mistakes(live);
}

/**
 * A variant that gets the case right, or a wording that has the proposed line and is not scored yet.
 * A rival that only happens to get it right, as a learned model does once it has refitted, must also be worth publishing.
 */
function variantFor(
  event: DisputeEvent,
  scored: ScoredWordings,
  disputed: Version | undefined,
): string | null {
  const row = scored.table.rows.find(({ id }) => id === event.case);
  const changed = scored.wordings.filter(
    (each) => each.id !== LIVE && !(disputed && isSameApproach(each, disputed)),
  );
  const found = changed.find((variant) => {
    const hasLine = variant.question?.[event.proposal.side].includes(event.proposal.line);
    const score = row && finalScoreOf(row, variant.id);
    if (score === undefined) return hasLine;
    return (
      isRight(event, score, variant.rule) &&
      (hasLine || variant.id === disputed?.variant || isNoWorse(scored, variant))
    );
  });
  return found?.id ?? null;
}

/** A version that was published before the dispute was confirmed lacks its case as evidence, so its score is looked up. */
function isLiveRight(event: DisputeEvent, { table, wordings }: ScoredWordings): boolean {
  const row = table.rows.find(({ id }) => id === event.case);
  const live = wordings.find(({ id }) => id === LIVE);
  return !!row && !!live && isRight(event, finalScoreOf(row, LIVE), live.rule);
}

function settles(event: DisputeEvent, version: Version): boolean {
  const { score, finalScore } = version.evidence.tune.cases.find(({ id }) => id === event.case) ?? {};
  return isScored(version) && isRight(event, finalScore ?? score, version);
}

function verdictFor(
  event: DisputeEvent,
  since: Version,
  log: readonly LoggedVerdict[],
): LoggedVerdict | undefined {
  const agrees = (each: LoggedVerdict) =>
    event.label === "pass" ? each.verdict === "pass" : isRejection(each);
  return log.find((each) => each.subject === event.subject && each.version >= since.version && agrees(each));
}

/** Loaded late, since it needs the database, which the hook's own package lacks. */
async function readScores(repo: string, rubric: string): Promise<ScoredWordings> {
  const { openRubricContext } = await import("@/lib/scoring/rubric-context");
  const { readScoredWordings } = await import("@/lib/tuning/scored-wordings");
  return readScoredWordings(await openRubricContext(repo, rubric));
}

/** Newest first. Each stage is worked out afresh from labels, drafts, versions and the log. */
export async function readDisputes(repo: string, rubric: string, only?: string): Promise<Dispute[]> {
  const { versions, release } = readVersionHistory(repo, rubric);
  const events = readDisputeEvents(repo, rubric).filter((event) => (only ?? event.case) === event.case);
  if (events.length === 0) return [];
  const ruled = events.reverse().map((event) => ({ event, ...rulingOn(repo, event) }));
  const isAnyConfirmed = ruled.some(({ isConfirmed }) => isConfirmed);
  const scored = isAnyConfirmed ? await readScores(repo, rubric) : undefined;

  const log = readLog(repo, rubric).verdicts;
  const live = versions.find(({ version }) => version === release?.version);
  const waivers = release?.waivers === "allow" ? readWaivers(repo, rubric) : [];

  return ruled.map(({ event, given: ruling, isConfirmed, isOverruled: overruled }) => {
    const variant =
      isConfirmed && scored
        ? variantFor(
            event,
            scored,
            versions.find(({ version }) => version === event.version),
          )
        : null;
    const getsRight = (each: Version) =>
      settles(event, each) || (each === live && !!scored && isLiveRight(event, scored));
    const settledBy = versions.findLast(
      (each) => isConfirmed && each.version > event.version && getsRight(each),
    );
    const undoneBy = settledBy && live && !getsRight(live) ? live.version : null;
    const published = undoneBy === null ? settledBy : undefined;
    const seen = published && verdictFor(event, published, log);
    const reached = { seen, published, drafted: variant, confirmed: isConfirmed, recorded: true };
    const stage = (Object.keys(reached) as Stage[]).find((each) => reached[each]) ?? "recorded";

    const movedAt = settledBy?.evidence.publishedAt ?? ruling?.at ?? event.at;
    const disputedVerdict = log.find(({ run }) => run === event.run);
    const isPast = !!disputedVerdict && isLook(disputedVerdict);
    // Only the machine that gave the wrong verdict can expect to see the right one, and no check meets a past commit again.
    const isWaiting = !overruled && !seen && (!published || (!!disputedVerdict && !isPast));
    const undone = `v${settledBy?.version} got this case right, but v${undoneBy} is live now. Make v${settledBy?.version} live again, or publish another that gets it right.`;
    const next =
      undoneBy !== null ? undone : overruled || (published && isPast) ? "" : nextStepOf(stage, live);
    return {
      ...event,
      rubric,
      stage,
      next,
      overruled,
      waiverStands: !!live && !!standingWaiver(waivers, live.version, event.subject),
      isOfWording: !live?.pattern && !live?.learned,
      stalled: isWaiting && Date.now() - Date.parse(movedAt) > STALLED_AFTER_DAYS * DAY_MS,
      confirmedBy: (isConfirmed && ruling?.by) || null,
      variant,
      publishedIn: published?.version ?? null,
      undoneBy,
      changedVerdict: seen ? verdictRowOf(seen) : null,
    };
  });
}
