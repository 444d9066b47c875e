import { groupBy } from "@/lib/base/group-by";
import { KINDS, possibleKindsOf } from "@/lib/subjects/kinds";
import { readDisputeEvents } from "../disputes/dispute-event";
import { locateRejections, type RejectionLocations } from "./locate-rejections";
import {
  changeKeyOf,
  isRejection,
  type LoggedVerdict,
  type VerdictRow,
  verdictRowOf,
} from "./logged-verdict";
import type { RejectionOutcome } from "./outcomes";
import { readLog } from "./read-log";

const OPEN_FOR_MS = 86_400_000;

/** One subject's latest rejection, and what became of it. */
export interface Rejection extends VerdictRow {
  /** The verdicts that bounced this very subject, oldest first. */
  bounces: string[];
  outcome: RejectionOutcome;
  /** The later verdict that passed it, once repaired. */
  fixedBy?: string;
  commit?: string;
}

/** The repair keeps a test's title or a subject's lines; a change or a gate keeps its base or its pull request. */
function isRepairOf(rejected: LoggedVerdict, later: LoggedVerdict): boolean {
  if (later.verdict !== "pass" || later.run === rejected.run || later.at < rejected.at) return false;
  if (rejected.gate || later.gate) return later.subject === rejected.subject;
  if (later.subject === rejected.subject || later.path !== rejected.path) return false;
  const isSameChange = changeKeyOf(later) === changeKeyOf(rejected);
  // Branches may share a base, so those that have no number are told apart by their titles.
  const isOneChange = later.scope === "staged" || later.pr !== undefined;
  if (rejected.path === null) return isSameChange && (isOneChange || later.headline === rejected.headline);
  return later.headline === rejected.headline || (isSameChange && later.line === rejected.line);
}

function outcomeOf(
  rejected: LoggedVerdict,
  nearby: readonly LoggedVerdict[],
  where: RejectionLocations,
): Pick<Rejection, "outcome" | "fixedBy" | "commit"> {
  const fixedBy = nearby.find((later) => isRepairOf(rejected, later))?.id;
  if (fixedBy) return { outcome: "fixed", fixedBy };
  const commit = where.committedIn(rejected);
  if (commit) return { outcome: "committed", commit };
  const kinds = rejected.state ? possibleKindsOf(rejected.state) : [];
  if (kinds.some((kind) => KINDS[kind].isRepairedByDeleting) && where.fileLanded(rejected))
    return { outcome: "fixed" };
  return {
    outcome:
      where.isOnDisk(rejected) && Date.now() - Date.parse(rejected.at) < OPEN_FOR_MS ? "open" : "abandoned",
  };
}

/** Newest first. */
export async function readRejections(repo: string, rubric: string): Promise<Rejection[]> {
  const { verdicts } = readLog(repo, rubric);
  const bySubject = groupBy(verdicts.filter(isRejection), ({ subject }) => subject);
  const placeOf = ({ gate, path }: LoggedVerdict) => gate?.kind ?? path ?? "";
  const byPlace = groupBy(verdicts, placeOf);
  const disputed = new Set(
    readDisputeEvents(repo, rubric).flatMap(({ label, subject }) => (label === "pass" ? subject : [])),
  );
  const where = await locateRejections(repo, [...bySubject.values()].flat());

  return [...bySubject.values()]
    .map((bounces): Rejection => {
      const latest = bounces.at(-1) as LoggedVerdict;
      const outcome = outcomeOf(latest, byPlace.get(placeOf(latest)) ?? [], where);
      return {
        ...verdictRowOf(latest),
        bounces: bounces.map(({ id }) => id),
        ...outcome,
        ...(disputed.has(latest.subject) && { outcome: "disputed" }),
      };
    })
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}
