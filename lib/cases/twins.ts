import { hashOf } from "@/lib/base/files/hash";
import { plural } from "@/lib/base/text/format";
import { contentOf } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import type { LabelledCase } from "./labelled-cases";

const keys = new WeakMap<State, string>();

/** Equal for cases that are the same but for their path, title or spacing. */
export function twinKeyOf({ state }: Pick<LabelledCase, "state">): string {
  const key = keys.get(state) ?? hashOf(contentOf(state).map((text) => text?.replace(/\s+/g, "")));
  keys.set(state, key);
  return key;
}

/** Said beside figures when a quarter or more of the bad cases are copies, since each counts as if it were new. */
export function describeTwins(cases: readonly LabelledCase[]): string[] {
  const bad = cases.filter(({ row }) => row.label === "fail" && !row.synthetic);
  const different = new Set(bad.map(twinKeyOf)).size;
  if (bad.length === 0 || different > bad.length * 0.75) return [];
  return [
    `The ${plural(bad.length, "bad case")} hold only ${plural(different, "different text")}, so what is caught says less than it seems. Label or write bad cases of other kinds.`,
  ];
}
