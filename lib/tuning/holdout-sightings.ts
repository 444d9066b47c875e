import { plural } from "@/lib/base/text/format";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { twinKeyOf } from "@/lib/cases/twins";
import { recordEvents } from "@/lib/rubrics/events";
import { caseIdOf } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";

/** The holdout cases among some subjects. Pasted code may have no path, and is then known by its text. */
export function heldOutAmong(cases: readonly LabelledCase[], states: readonly State[]): LabelledCase[] {
  const ids = new Set(states.map(caseIdOf));
  const texts = new Set(states.filter(({ path }) => !path).map((state) => twinKeyOf({ state })));
  return cases.filter(
    ({ row, state, origin }) =>
      row.split === "holdout" &&
      (ids.has(origin.unmaskedId ?? caseIdOf(state)) || (texts.size > 0 && texts.has(twinKeyOf({ state })))),
  );
}

/** Records that scores of holdout cases were shown in passing, and gives the warning that says so. */
export function recordSighting(
  repo: string,
  rubric: string,
  seen: readonly LabelledCase[],
  opening: { through: string; wordings: string[] },
): string[] {
  if (seen.length === 0 || opening.wordings.length === 0) return [];
  recordEvents(repo, rubric, [{ kind: "holdout-opened", ...opening }]);
  return [
    `This shows the scores of ${plural(seen.length, "holdout case")}, so it is recorded as an opening of the holdout.`,
  ];
}
