import type { SubjectKind } from "@/lib/subjects/kinds";
import { KINDS } from "@/lib/subjects/kinds";
import { pathsOf, stateLength } from "@/lib/subjects/state";
import type { RejectionLocations } from "./locate-rejections";
import { changeKeyOf, type LoggedVerdict } from "./logged-verdict";
import type { Trail } from "./outcome-of";

/** Its line holds less than was rejected, and no key for the whole, so no commit can be matched to it. */
function isUntraceable({ state, cut, subjectKey }: LoggedVerdict): boolean {
  return !state || (!!cut && subjectKey === undefined && stateLength(state) < cut.fromChars);
}

/** A subject that is found in one file. Its repair keeps its first line or its place, and takes its place. */
export function codeTrail(
  rejected: LoggedVerdict,
  kind: SubjectKind,
  passes: readonly LoggedVerdict[],
  where: RejectionLocations,
): Trail {
  const holders = where.holdersOf(rejected);
  const commits = where.commitsAfter(rejected);
  const isOnDisk = where.isOnDisk(rejected);
  const touching = commits.filter(({ files }) => files.some(({ path }) => path === rejected.path));
  const landedOn = ({ base }: LoggedVerdict) => touching.find(({ parent }) => parent === base)?.commit;
  const replaces = (later: LoggedVerdict) =>
    (later.headline === rejected.headline ||
      (changeKeyOf(later) === changeKeyOf(rejected) && later.line === rejected.line)) &&
    // A branch's own commits hold what it has since repaired.
    (later.scope === "branch" || !holders.includes(landedOn(later) ?? ""));
  const isLost = isUntraceable(rejected) || rejected.error !== undefined;
  return {
    passed: passes.find(({ subject }) => subject === rejected.subject),
    repair: isOnDisk
      ? undefined
      : passes.find((later) => later.subject !== rejected.subject && replaces(later)),
    commit: holders[0],
    isDeleted: KINDS[kind].isRepairedByDeleting && landedOn(rejected) !== undefined,
    isInDoubt: isLost && touching.length > 0,
    isPending: isOnDisk || (isLost && where.isUncommitted(rejected)),
  };
}

/** A subject that is made from a change. Its repair is a later try at the same pull request, or at some of the same files. */
export function changeTrail(
  rejected: LoggedVerdict,
  passes: readonly LoggedVerdict[],
  where: RejectionLocations,
): Trail {
  const paths = new Set(pathsOf(rejected.state ?? {}));
  const isSameWork = (later: LoggedVerdict) => {
    if (changeKeyOf(later) !== changeKeyOf(rejected)) return false;
    if (later.pr !== undefined) return true;
    // Branches may share a base, so those that have no number are told apart by their titles.
    if (later.scope === "branch" && later.headline !== rejected.headline) return false;
    return pathsOf(later.state ?? {}).some((path) => paths.has(path));
  };
  const [commit] = where.holdersOf(rejected);
  const isBranch = rejected.scope === "branch";
  const mayHoldIt = where
    .commitsAfter(rejected)
    .some(({ files }) => files.some(({ path }) => paths.has(path)));
  return {
    passed: passes.find(({ subject }) => subject === rejected.subject),
    repair:
      commit && !isBranch
        ? undefined
        : passes.find((later) => later.subject !== rejected.subject && isSameWork(later)),
    commit,
    // A merge may bring a branch in with another diff than the one that was checked.
    isInDoubt: mayHoldIt && (isBranch || isUntraceable(rejected)),
    isPending: where.isUncommitted(rejected),
  };
}
