import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { gateTrail } from "./gate-trail";
import type { RejectionLocations } from "./locate-rejections";
import type { LoggedVerdict } from "./logged-verdict";
import type { Outcome } from "./outcomes";
import { changeTrail, codeTrail, hunkTrail, messageTrail } from "./subject-trail";

const OPEN_FOR_MS = 86_400_000;
const CHANGE_TRAILS = { change: changeTrail, commit: messageTrail, file: hunkTrail };

/** What the log, git and the disk show of something since it was rejected. */
export interface Trail {
  /** A later pass of the very same thing. */
  passed?: LoggedVerdict;
  /** A later pass of what took its place. */
  repair?: LoggedVerdict;
  /** The first commit that holds it. */
  commit?: string;
  /** It was repaired by being left out. */
  isDeleted?: boolean;
  /** Some commit may hold it, and nothing tells whether it does. */
  isInDoubt: boolean;
  /** It is still there to be committed. */
  isPending: boolean;
}

function trailOf(
  rejected: LoggedVerdict,
  nearby: readonly LoggedVerdict[],
  where: RejectionLocations,
): Trail {
  // What stood beside it when it was rejected is no repair of it.
  const beside = new Set(
    nearby.flatMap(({ check, subject }) =>
      check === rejected.check && subject !== rejected.subject ? subject : [],
    ),
  );
  const passes = nearby.filter(
    ({ verdict, check, at, subject }) =>
      verdict === "pass" && check !== rejected.check && at >= rejected.at && !beside.has(subject),
  );
  if (rejected.gate) return gateTrail(rejected, passes, where);
  const kind = where.kindOf(rejected);
  if (!kind)
    return {
      passed: passes.find(({ subject }) => subject === rejected.subject),
      isInDoubt: true,
      isPending: false,
    };
  const trail = isCodeKind(kind) ? codeTrail : CHANGE_TRAILS[KINDS[kind].per];
  return trail(rejected, kind, { all: nearby, passes }, where);
}

/** What became of a rejection. `nearby` holds the verdicts of the same gate or file, oldest first. */
export function outcomeOf(
  rejected: LoggedVerdict,
  nearby: readonly LoggedVerdict[],
  where: RejectionLocations,
): Outcome {
  const { passed, repair, commit, isDeleted, isInDoubt, isPending } = trailOf(rejected, nearby, where);
  // Loose files are checked whole, so their pass may have come after the commit.
  if (passed && !(commit && passed.scope === "files"))
    return { outcome: "passed", passedIn: passed.version, commit };
  if (repair) return { outcome: "fixed", fixedBy: repair.id };
  const isRecent = Date.now() - Date.parse(rejected.at) < OPEN_FOR_MS;
  // A branch is committed before it is checked, so its own tip does not show that anyone went past the check.
  if (isRecent && rejected.commit !== undefined && rejected.commit === where.head) return { outcome: "open" };
  if (commit) return { outcome: "committed", commit };
  if (isInDoubt) return { outcome: "unknown" };
  if (isDeleted) return { outcome: "fixed" };
  return { outcome: isPending && isRecent ? "open" : "abandoned" };
}
