import { RubricError } from "@/lib/base/errors";
import { type Balance, balanceOf } from "@/lib/cases/set-summary";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { type Estimate, estimateOf } from "@/lib/scoring/estimate";
import { type RubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { describeFailures } from "../judge-failures";
import { readScoredWordings } from "../scored-wordings";
import { chooseWordings } from "./choose-wordings";
import { otherJudges } from "./compare-judges";
import { type FigureOptions, type Figures, readFigures } from "./read-figures";
import { scoreHoldout } from "./score-holdout";

/** Enough to see a spread, at a cost that is easy to say yes to. */
const REPEATS = 3;

/** What the Figures screen draws from. It holds no holdout score. */
export interface FiguresView extends Figures {
  judge: string;
  model: string | null;
  balance: Balance;
  sides: { id: string; title: string }[];
  otherJudges: string[];
  /** Why scores are missing, where the judge failed. */
  failures: string[];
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
    figures.detail?.kind === "wording" && !capabilitiesOf({ kind: figures.judgeKind }).isDeterministic
      ? scoreRequestOf(rubricContext, { variants: [figures.detail.id], repeats: REPEATS })
      : null;
  return {
    ...figures,
    judge: scored.table.judge,
    model: scored.table.model,
    balance: balanceOf(scored.tuning.rows),
    sides: scored.wordings.map(({ id, title }) => ({ id, title })),
    otherJudges: others,
    failures: describeFailures(scored.tuning.rows, scored.wordings),
    repeats: scoreRequest && { times: REPEATS, estimate: estimateOf(scoreRequest) },
  };
}

/** Scores what the opening is for. Refuses, and records nothing, when that would not be seen. */
export async function openHoldout(
  rubricContext: RubricContext,
  options: FigureOptions,
  signal?: AbortSignal,
): Promise<Figures> {
  await scoreHoldout(rubricContext, options, { signal });
  signal?.throwIfAborted();
  const scored = readScoredWordings(rubricContext);
  const { wording } = chooseWordings(rubricContext.draft.rubric.variants, scored, options);
  const isSeen = scored.table.rows.some(
    ({ split, label, scores }) =>
      split === "holdout" && label && wording && Object.hasOwn(scores, wording.id),
  );
  if (!isSeen)
    throw new RubricError(
      "input",
      `No labelled case in the holdout has a score${wording ? ` under ${wording.title}` : ""}. Label some and score them first.`,
    );
  return readFigures(rubricContext, scored, options, { split: "holdout", through: "figures" });
}
