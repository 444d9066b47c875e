import { groupBy } from "@/lib/base/group-by";
import { rulingOn } from "@/lib/cases/ruling";
import { readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { isSameWork } from "./gate-trail";
import { locateRejections } from "./locate-rejections";
import {
  effectOf,
  isHeldUp,
  isLook,
  type LoggedVerdict,
  type VerdictRow,
  verdictRowOf,
} from "./logged-verdict";
import { outcomeOf } from "./outcome-of";
import type { Outcome } from "./outcomes";
import { readLog } from "./read-log";

/** One subject's latest rejection, or its latest stop for want of a verdict, and what became of it. */
export interface Rejection extends VerdictRow, Outcome {
  /** The verdicts that rejected or stopped this very subject, oldest first. */
  bounces: string[];
  /** How many of them had the same effect as the latest. */
  times: number;
}

/** One gate may reject unrelated changes that start from the same commit. */
function byWork(bounces: readonly LoggedVerdict[]): LoggedVerdict[][] {
  const works: LoggedVerdict[][] = [];
  for (const bounce of bounces) {
    const same = works.findLast((work) => isSameWork(work.at(-1) as LoggedVerdict, bounce));
    if (same) same.push(bounce);
    else works.push([bounce]);
  }
  return works;
}

/** Newest first. */
export async function readRejections(repo: string, rubric: string): Promise<Rejection[]> {
  const verdicts = readLog(repo, rubric).verdicts.filter((each) => !isLook(each));
  const heldUp = verdicts.filter(isHeldUp);
  const placeOf = ({ gate, path }: LoggedVerdict) => (gate ? `gate ${gate.kind}` : `file ${path ?? ""}`);
  const byPlace = groupBy(verdicts, placeOf);
  const disputed = new Set(
    readDisputeEvents(repo, rubric).flatMap((event) =>
      event.label === "pass" && !rulingOn(repo, event).isOverruled ? event.subject : [],
    ),
  );
  const where = await locateRejections(repo, rubric, heldUp);

  return [...groupBy(heldUp, ({ subject }) => subject).values()]
    .flatMap(byWork)
    .map((bounces): Rejection => {
      const latest = bounces.at(-1) as LoggedVerdict;
      const row = verdictRowOf(latest);
      return {
        ...row,
        bounces: bounces.map(({ id }) => id),
        times: bounces.filter((each) => effectOf(each) === row.effect).length,
        ...outcomeOf(latest, byPlace.get(placeOf(latest)) ?? [], where),
        ...(disputed.has(latest.subject) && { outcome: "disputed" }),
      };
    })
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}
