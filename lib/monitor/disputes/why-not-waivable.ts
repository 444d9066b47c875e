import type { Release } from "@/lib/rubrics/version-schema";
import type { LoggedVerdict } from "../verdicts/logged-verdict";

export function whyNotWaivable(
  { rubric, version, gate, verdict }: LoggedVerdict,
  release: Release | undefined,
): string | undefined {
  if (gate) return `The ${gate.kind} gate of ${rubric} cannot be waived, since code decides it.`;
  if (verdict !== "fail") return `${rubric} gave no verdict, so there is nothing to waive. Check again.`;
  if (release?.waivers !== "allow")
    return `${rubric} allows no waivers. Say that it is wrong with "rubric dispute --why"; its owner can allow them with "rubric release ${rubric} --waivers allow".`;
  return release.version === version
    ? undefined
    : `That was ${rubric} v${version}, which is no longer live. Check again.`;
}
