import type { Rules } from "../rules";
import type { Scope } from "../scope";

export interface GateContext {
  repo: string;
  rules: Rules;
  scope: Scope;
  mayRunCommands: boolean;
  signal?: AbortSignal;
}

/** With the globs of the rubric that the gate belongs to. */
export interface RubricGateContext extends GateContext {
  applies: (path: string) => boolean;
}

/** With both names of a renamed file, so that moving a file out of a glob still counts as touching it. */
export function touchedPaths({ change, paths }: Scope): string[] {
  return [...paths, ...(change?.files.flatMap(({ oldPath }) => oldPath ?? []) ?? [])];
}
