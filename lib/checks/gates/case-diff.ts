import { splitPatch } from "@/lib/base/git/patch";
import type { State } from "@/lib/subjects/state";
import type { GateDiff } from "./diff-gates";

/** An imported change as the gates read it. Null for a case of another subject. */
export function diffOfCase({ files = "", diff }: State): GateDiff | null {
  if (diff === undefined) return null;
  const oldPaths = splitPatch(diff).flatMap(({ text }) => /\nrename from "?(.*?)"?\n/.exec(text)?.[1] ?? []);
  return { paths: [...files.split("\n").filter(Boolean), ...oldPaths], patch: diff };
}
