import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { parseWaivers, standingWaiver, waiversPath } from "@/lib/rubrics/waivers";
import { subjectKeyOf } from "@/lib/subjects/identity";
import { waiversIn } from "./apply-waivers";
import type { Scope } from "./scope";
import { touchedSubjects } from "./touched/touched-subjects";

/** The rubrics that a scope gets past by a waiver. No judge is asked: a waiver names what its version rejected. */
export async function waivedRubrics(
  repo: string,
  lives: readonly LiveVersion[],
  scope: Scope,
): Promise<string[]> {
  const read = waiversIn(repo, scope);
  const waived: string[] = [];
  for (const { version } of lives.filter(({ release }) => release.waivers === "allow")) {
    const waivers = parseWaivers(version.rubric, await read(waiversPath(version.rubric)));
    if (waivers.length === 0) continue;
    const { subjects } = await touchedSubjects(repo, scope, selectionOfVersion(version), version.applies);
    if (subjects.some(({ state }) => standingWaiver(waivers, version.version, subjectKeyOf(state))))
      waived.push(version.rubric);
  }
  return waived;
}
