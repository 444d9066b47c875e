import { addedTextOf, splitPatch } from "@/lib/base/git/patch";
import { groupBy } from "@/lib/base/group-by";
import { isCodeKind, KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { pathsOf, stateLength } from "@/lib/subjects/state";
import type { RejectionLocations } from "./locate-rejections";
import { changeKeyOf, type LoggedVerdict } from "./logged-verdict";
import type { Trail } from "./outcome-of";
import { successorOf } from "./successor";

/** Its line holds less than was rejected, and no key for the whole, so no commit can be matched to it. */
function isUntraceable({ state, cut, subjectKey }: LoggedVerdict): boolean {
  return !state || (!!cut && subjectKey === undefined && stateLength(state) < cut.fromChars);
}

/** The verdicts of a rejection's file. */
export interface Nearby {
  all: readonly LoggedVerdict[];
  /** The later passes, less those of what stood beside it. */
  passes: readonly LoggedVerdict[];
}

const overlap = (a: LoggedVerdict, b: LoggedVerdict): boolean =>
  (a.line ?? 0) <= (b.endLine ?? b.line ?? 0) && (b.line ?? 0) <= (a.endLine ?? a.line ?? 0);

/** What took its place at each later check. The first line of a catch block or a hunk tells little, so their work or place must agree too. */
function successorsOf(rejected: LoggedVerdict, kind: SubjectKind, { all }: Nearby): LoggedVerdict[] {
  const checks = groupBy(all, ({ check }) => check);
  const then = checks.get(rejected.check) ?? [];
  return [...checks.values()].flatMap((now) => {
    const later = now[0] && now[0].at >= rejected.at ? successorOf(rejected, then, now) : undefined;
    if (!later) return [];
    const isNamesake = later.headline === rejected.headline;
    const isSameWork = changeKeyOf(later) === changeKeyOf(rejected);
    const isInPlace = overlap(later, rejected);
    const follows = KINDS[kind].isRepairedByDeleting
      ? isSameWork || (isNamesake && isInPlace)
      : isNamesake || (isSameWork && isInPlace);
    return follows ? later : [];
  });
}

/** A subject that lies in one file. Its repair takes its place. */
export function codeTrail(
  rejected: LoggedVerdict,
  kind: SubjectKind,
  nearby: Nearby,
  where: RejectionLocations,
): Trail {
  const holders = where.holdersOf(rejected);
  const commits = where.commitsAfter(rejected);
  const isOnDisk = where.isOnDisk(rejected);
  const touching = commits.filter(({ files }) => files.some(({ path }) => path === rejected.path));
  const landedOn = ({ base }: LoggedVerdict) => touching.find(({ parent }) => parent === base)?.commit;
  const successors = successorsOf(rejected, kind, nearby);
  const isRepair = (later: LoggedVerdict) =>
    later.verdict === "pass" &&
    // A branch's own commits hold what it has since repaired.
    (later.scope === "branch" || !holders.includes(landedOn(later) ?? ""));
  const isLost = isUntraceable(rejected) || rejected.error !== undefined;
  return {
    passed: nearby.passes.find(({ subject }) => subject === rejected.subject),
    // A hunk may be repaired by adding to its lines.
    repair: isOnDisk && isCodeKind(kind) ? undefined : successors.find(isRepair),
    commit: holders[0],
    isDeleted:
      KINDS[kind].isRepairedByDeleting &&
      landedOn(rejected) !== undefined &&
      !isOnDisk &&
      successors.length === 0,
    isInDoubt: isLost && touching.length > 0,
    isPending: isOnDisk || (isLost && where.isUncommitted(rejected)),
  };
}

/** An edit beside a hunk makes it another subject, so a commit that has some of its lines may hold it. */
export function hunkTrail(
  rejected: LoggedVerdict,
  kind: SubjectKind,
  nearby: Nearby,
  where: RejectionLocations,
): Trail {
  const trail = codeTrail(rejected, kind, nearby, where);
  const diff = rejected.state?.diff ?? "";
  const own = diff.match(/^\+.*[\p{L}\p{N}].*/gmu) ?? diff.match(/^-.*\S.*/gm) ?? [];
  const hasSome = ({ path, text }: { path: string; text: string }) =>
    path === rejected.path &&
    own.some((line) => text.includes(`\n${line}\n`) || text.includes(`\n${line}\r\n`));
  const commits = where.commitsAfter(rejected);
  return {
    ...trail,
    commit: firstHolderAfter(rejected, where),
    isInDoubt: trail.isInDoubt || commits.some(({ patch }) => splitPatch(patch).some(hasSome)),
    isPending: trail.isPending || (addedTextOf(diff) === "" && where.isUncommitted(rejected)),
  };
}

/** An earlier commit may have had the same message, or made the same edit. */
function firstHolderAfter(rejected: LoggedVerdict, where: RejectionLocations): string | undefined {
  const holders = where.holdersOf(rejected);
  return where.commitsAfter(rejected).find(({ commit }) => holders.includes(commit))?.commit;
}

/** Its repair is another message for some of the same files, in the same work. */
export function messageTrail(
  rejected: LoggedVerdict,
  _kind: SubjectKind,
  { passes }: Nearby,
  where: RejectionLocations,
): Trail {
  const paths = pathsOf(rejected.state ?? {});
  const isReworded = (later: LoggedVerdict) => {
    const theirs = pathsOf(later.state ?? {});
    const isSameCommit = paths.length + theirs.length === 0 || theirs.some((path) => paths.includes(path));
    return changeKeyOf(later) === changeKeyOf(rejected) && isSameCommit;
  };
  const isBranch = rejected.scope === "branch";
  const commit = firstHolderAfter(rejected, where);
  return {
    passed: passes.find(({ subject }) => subject === rejected.subject),
    repair:
      commit && !isBranch
        ? undefined
        : passes.find((later) => later.subject !== rejected.subject && isReworded(later)),
    commit,
    // A branch's commits may be older than any that were read, and a squash merge keeps none of them.
    isInDoubt: isBranch,
    isPending: where.isUncommitted(rejected),
  };
}

/** A whole change. Its repair is a later try at the same pull request, or at some of the same files. */
export function changeTrail(
  rejected: LoggedVerdict,
  _kind: SubjectKind,
  { passes }: Nearby,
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
