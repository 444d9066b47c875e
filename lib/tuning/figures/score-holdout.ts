import { RubricError } from "@/lib/base/errors";
import { type RubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { type ScoreOptions, scoreAll } from "@/lib/scoring/score-all";
import { countedRows } from "../counted-rows";
import { readScoredWordings } from "../scored-wordings";
import { chooseWordings, type WordingChoice } from "./choose-wordings";

/**
 * A search scores the tune split alone, so its survivors would be missing from the opening that is meant to judge them.
 * This asks for what the chosen wording and the baseline lack, and throws if the chosen one is left with nothing to show.
 */
export async function scoreHoldout(
  rubricContext: RubricContext,
  choice: WordingChoice,
  options: ScoreOptions,
): Promise<void> {
  const scored = readScoredWordings(rubricContext);
  const { wording, baseline } = chooseWordings(rubricContext.draft.rubric.variants, scored, choice);
  const { rows } = scored.table;
  const heldOut = countedRows(rows.filter(({ split, label }) => split === "holdout" && label !== null));
  // A wording that was never scored has no threshold to test.
  const variants = [wording, baseline]
    .flatMap((each) => each?.id ?? [])
    .filter((id) => rows.some(({ scores }) => Object.hasOwn(scores, id)))
    .filter((id) => heldOut.some(({ scores }) => !Object.hasOwn(scores, id)));
  if (!wording || variants.length === 0) return;

  const ids = new Set(heldOut.map(({ id }) => id));
  const cases = rubricContext.cases.filter(({ row }) => ids.has(row.id));
  const { stopped, failures } = await scoreAll(
    scoreRequestOf({ ...rubricContext, cases }, { variants }),
    options,
  );
  const failure = stopped ?? failures.find(({ variant }) => variant === wording.id);
  if (!failure) return;
  const after = readScoredWordings({ ...rubricContext, cases }).table.rows;
  if (!after.some(({ scores }) => Object.hasOwn(scores, wording.id)))
    throw new RubricError(
      "unfinished",
      `The holdout stays closed, since ${wording.title} could not be scored on it. ${failure.message}`,
    );
}
