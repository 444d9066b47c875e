import type { Label } from "@/lib/base/files/label-schema";
import type { Files } from "@/lib/base/git/scratch-clone";
import type { SetupWarning } from "@/lib/publishing/setup-warning";

/** One commit whose verdict is known. */
export interface KnownCommit {
  /** How a finding refers to it. */
  name: string;
  /** What is there before the commit. */
  before: Files;
  after: Files;
  message: string;
  /** Another verdict would be a fault: the judge reads the very state that it scored, or the diff settles it. */
  isCertain: boolean;
  /** The id of the subject to watch, when others come with it, as a function inside a function does. */
  among?: string;
}

/** One thing to prove of a rubric, and the commits that could prove it, the surest first. */
export interface Claim {
  /** How the summary refers to it. */
  name: string;
  /** The verdict that the commits should get. */
  label: Label;
  /** What must give that verdict. A number is one gate's index. */
  from: "question" | "gates" | number;
  commits: KnownCommit[];
  /** Why it is untrue of some real commit, whatever a made-up one would show. */
  gap?: SetupWarning;
}

export const COMMITS_A_CLAIM = 3;
export const COMMIT_MESSAGE = "test: try the rubric hook";

/** A case comes from anyone. It must stay in the clone, and leave alone the rules and hooks that are being proved. */
export function isSafePath(path: string): boolean {
  const isMachinery = /^(rubrics|\.rubric|\.husky|\.githooks)\/|lefthook|^\.pre-commit-config/.test(path);
  return (
    !isMachinery && !/[\\\0"]/.test(path) && path.split("/").every((part) => !/^(|\.\.?|\.git)$/i.test(part))
  );
}
