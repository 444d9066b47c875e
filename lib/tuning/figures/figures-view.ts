import { RubricError } from "@/lib/base/errors";
import { type Balance, balanceOf } from "@/lib/cases/set-summary";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { type Estimate, estimateOf } from "@/lib/scoring/estimate";
import { type RubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { readScoredWordings } from "../scored-wordings";
import { otherJudges } from "./compare-judges";
import { type FigureOptions, type Figures, readFigures } from "./read-figures";

/** Enough to see a spread, at a cost that is easy to say yes to. */
const REPEATS = 3;

/** What the Figures screen draws from. It holds no holdout score. */
export interface FiguresView extends Figures {
  judge: string;
  model: string | null;
  balance: Balance;
  sides: { id: string; title: string }[];
  otherJudges: string[];
  /** What it takes to measure the noise of the wording in `detail`. */
  repeats: { times: number; estimate: Estimate } | null;
}

export async function readFiguresView(
  rubricContext: RubricContext,
  options: FigureOptions,
): Promise<FiguresView> {
  const scored = readScoredWordings(rubricContext);
  const others = otherJudges(rubricContext);
  const figures = await readFigures(rubricContext, scored, {
    ...options,
    againstJudge: options.againstJudge ?? others[0],
  });
  const scoreRequest =
    figures.detail && !capabilitiesOf({ kind: figures.judgeKind }).isDeterministic
      ? scoreRequestOf(rubricContext, { variants: [figures.detail.id], repeats: REPEATS })
      : null;
  return {
    ...figures,
    judge: scored.table.judge,
    model: scored.table.model,
    balance: balanceOf(scored.tuning.rows),
    sides: scored.wordings.map(({ id, title }) => ({ id, title })),
    otherJudges: others,
    repeats: scoreRequest && { times: REPEATS, estimate: estimateOf(scoreRequest) },
  };
}

/** Refuses, and records nothing, when there would be nothing to see. */
export function openHoldout(rubricContext: RubricContext, options: FigureOptions): Promise<Figures> {
  const scored = readScoredWordings(rubricContext);
  if (
    !scored.table.rows.some(
      ({ split, label, scores }) => split === "holdout" && label && Object.keys(scores).length > 0,
    )
  )
    throw new RubricError(
      "input",
      "No labelled case in the holdout has a score. Label some and score them first.",
    );
  return readFigures(rubricContext, scored, options, { split: "holdout", through: "figures" });
}
