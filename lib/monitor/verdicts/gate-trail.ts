import type { ChangedFile } from "@/lib/base/git/diffs";
import type { RecentCommit } from "@/lib/base/git/recent-commits";
import { changeIdOf } from "@/lib/checks/logged-change";
import type { RejectionLocations } from "./locate-rejections";
import type { LoggedVerdict } from "./logged-verdict";
import type { Trail } from "./outcome-of";

/** Two results of one gate are about the same work if they are of one pull request, or share a base and a file. */
export function isSameWork(a: LoggedVerdict, b: LoggedVerdict): boolean {
  if (a.subject !== b.subject) return false;
  const [own, other] = [a.files, b.files];
  return a.pr !== undefined || !own || !other || Object.keys(own).some((path) => Object.hasOwn(other, path));
}

/** The file that the gate blamed, or else all that it saw. */
function blamedFiles({ path, files = {} }: LoggedVerdict): [string, string][] {
  return Object.entries(files).filter(
    ([each]) => path === null || !Object.hasOwn(files, path) || each === path,
  );
}

/** A gate keeps no code, so it is followed by the files of its change. */
export function gateTrail(
  rejected: LoggedVerdict,
  passes: readonly LoggedVerdict[],
  where: RejectionLocations,
): Trail {
  const own = passes.filter(
    (later) =>
      isSameWork(rejected, later) ||
      (later.change && later.change === rejected.change && later.gate?.index === rejected.gate?.index),
  );
  const passedChanges = new Set(
    passes.flatMap(({ gate, change }) => (gate?.index === rejected.gate?.index && change) || []),
  );
  const blamed = blamedFiles(rejected);
  const has = (files: ChangedFile[], path: string, blob = "") =>
    files.some((file) => file.path === path && file.blob.startsWith(blob));
  const isForbidden = ({ parent, files }: RecentCommit) =>
    rejected.gate?.kind === "paths" &&
    files.some(({ path, status }) => path === rejected.path && (status === "A" || parent === rejected.base));

  // A commit that the gate has passed was not forced in, whatever files it has.
  const unseen = (commit: RecentCommit) => !passedChanges.has(changeIdOf(commit.files));
  const commits = rejected.base === undefined ? [] : where.commitsAfter(rejected);
  const commit = commits.find(
    (each) =>
      (isForbidden(each) ||
        (blamed.length > 0 && blamed.every(([path, blob]) => has(each.files, path, blob)))) &&
      unseen(each),
  )?.commit;
  const mayHoldIt = (each: RecentCommit) =>
    blamed.length > 0
      ? blamed.some(([path]) => has(each.files, path)) && unseen(each)
      : rejected.path === null || has(each.files, rejected.path);
  const isUnchanged = (later: LoggedVerdict) =>
    later.change && rejected.change ? later.change === rejected.change : later.version !== rejected.version;
  return {
    passed: own.find(isUnchanged),
    repair: commit && rejected.scope !== "branch" ? undefined : own[0],
    commit,
    isInDoubt: commits.some(mayHoldIt),
    isPending: rejected.base === undefined || where.isUncommitted(rejected),
  };
}
