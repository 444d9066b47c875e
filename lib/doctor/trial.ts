import type { Files } from "@/lib/git/scratch-clone";

/** One commit whose verdict is known. */
export interface Trial {
  /** How a finding refers to it. */
  name: string;
  /** What is there before the commit. */
  before: Files;
  after: Files;
  message: string;
  /** The kind of gate that must reject it; else the question must. */
  gate?: string;
  /** The judge will read the very state that the evidence scored, so another verdict is a fault. */
  isCertain: boolean;
}

export const TRIAL_MESSAGE = "test: try the rubric hook";

/** A case comes from anyone. It must stay in the clone, and leave alone the rules and hooks that are on trial. */
export function isSafePath(path: string): boolean {
  const isMachinery = /^(rubrics|\.rubric|\.husky|\.githooks)\/|lefthook|^\.pre-commit-config/.test(path);
  return (
    !isMachinery && !/[\\\0"]/.test(path) && path.split("/").every((part) => !/^(|\.\.?|\.git)$/i.test(part))
  );
}
