import { rulingOn } from "@/lib/cases/ruling";
import { readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { readableVersion } from "../readable-version";
import { DAY_MS } from "../scoreboard/weeks";
import { isRejection, type LoggedVerdict } from "./logged-verdict";
import { readLog } from "./read-log";
import { type Rejection, readRejections } from "./rejections";

/** A rejection, with the message that says how not to earn it again. */
export type Constraint = Rejection & { repair: string };

function repairOf(repo: string, { rubric, version }: Rejection, gate: LoggedVerdict["gate"]): string {
  const found = readableVersion(repo, rubric, version);
  if (!found)
    return `Meet the rubric ${rubric} v${version}, whose repair message cannot be read on this branch.`;
  const { repair, gates } = found;
  const own = gates.find(({ kind }, index) => kind === gate?.kind && index === (gate.index ?? index))?.repair;
  return (typeof own === "string" ? own : repair).trim();
}

/** A rejection that a person has found wrong, or that has since passed as it was, is no constraint. */
async function standingRejections(repo: string, rubric: string): Promise<Rejection[]> {
  const wrong = new Set(
    readDisputeEvents(repo, rubric).flatMap((dispute) =>
      dispute.label === "pass" && rulingOn(repo, dispute).isConfirmed
        ? (dispute.unmaskedId ?? dispute.case)
        : [],
    ),
  );
  return (await readRejections(repo, rubric)).filter(
    (each) => isRejection(each) && each.outcome !== "passed" && !wrong.has(each.case ?? ""),
  );
}

/** The recent rejections of some rubrics, newest first. */
export async function readConstraints(
  repo: string,
  rubrics: readonly string[],
  { days, limit }: { days: number; limit: number },
): Promise<Constraint[]> {
  const all = await Promise.all(rubrics.map((name) => standingRejections(repo, name)));
  const gates = new Map(readLog(repo).verdicts.map(({ id, gate }) => [id, gate]));
  return all
    .flat()
    .filter(({ at }) => Date.now() - Date.parse(at) <= days * DAY_MS)
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .slice(0, limit)
    .map((each) => ({ ...each, repair: repairOf(repo, each, gates.get(each.id)) }));
}
