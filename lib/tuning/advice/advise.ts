import { capOf } from "@/lib/base/stats/error-cap";
import { finalScoreOf } from "@/lib/base/stats/figures";
import { mistakeOf } from "@/lib/base/stats/verdict";
import { formatPercent, plural } from "@/lib/base/text/format";
import { isExampleSet } from "@/lib/rubrics/examples";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { type Calibration, ruleOfVariant, type Tuning } from "../calibrate";
import { comparedWordingsOf } from "../compared-wordings";
import { countedRows } from "../counted-rows";
import { type Contender, contendersOf, fairTallyOf, recommend, TELLING_CASES } from "./recommend";
import { findSuspectLabels, type SuspectLabels } from "./suspect-labels";
import { countText, describeTally, errorsOf, shareOf, tallyOf } from "./tally";

/** Below this AUC, more labels are unlikely to make a check of it. */
export const PROMISING_AUC = 0.7;
/** Presumed labels break no target, but a check that would have stopped this much of the repository needs a look. */
const MOST_PRESUMED_BLOCKED = 0.25;
const USUAL_FLOOR = 0.5;

export type Step = "import" | "label" | "run" | "publish" | "watch" | "reword" | "judge";

export interface Advice {
  /** The variant to publish. Null when none beats chance within the target. */
  recommended: string | null;
  /** The recommended one, or else the one that ranks cases best. */
  focus: Contender | null;
  /** One plain sentence on how it does. */
  summary: string;
  step: Step;
  /** One thing to do next. */
  advice: string;
  suspects: SuspectLabels | null;
}

interface Situation extends Pick<Advice, "focus" | "suspects"> {
  rubric: Rubric;
  tuning: Tuning;
  calibration: Calibration;
  recommended: Contender | undefined;
  isMatcher: boolean;
}

type Next = [Step, string];

function lackOfLabels({ tuning: { rows } }: Situation): Next | undefined {
  if (rows.every(({ set }) => isExampleSet(set))) {
    const why = rows.length > 0 ? ": these are the template's made-up examples" : "";
    return ["import", `Import cases of your own${why}.`];
  }
  const counted = rows.filter(({ set }) => !isExampleSet(set));
  const wanted = (["pass", "fail"] as const).flatMap((label) => {
    const lacking = TELLING_CASES - counted.filter((row) => row.label === label).length;
    return lacking > 0 ? plural(lacking, `more ${label === "pass" ? "good" : "bad"} case`) : [];
  });
  if (wanted.length === 0) return undefined;
  return ["label", `Label more: it takes ${wanted.join(" and ")} for tuning before the figures say much.`];
}

function adviceToPublish({ recommended, rubric, calibration, tuning }: Situation): Next | undefined {
  if (!recommended) return undefined;
  const { id, presumed, blocked } = recommended;
  const least = rubric.target.misses === undefined ? (rubric.floor?.catches ?? USUAL_FLOOR) : USUAL_FLOOR;
  if (1 - shareOf(errorsOf(recommended, rubric.target).other) < least) return undefined;
  const blocks = `${plural(presumed, "case")} that it blocks ${presumed === 1 ? "is" : "are"} only presumed good`;
  if (presumed > MOST_PRESUMED_BLOCKED * blocked.of)
    return [
      "label",
      `Label more before you publish ${id}: ${blocks}, so either they are bad or it is too strict.`,
    ];
  const rule = ruleOfVariant(calibration, rubric.passWhen)(id);
  const pins = tuning.rows.filter(
    (row) => row.pinned && mistakeOf(row.label, finalScoreOf(row, id), rule),
  ).length;
  if (pins > 0) {
    const fix =
      recommended.kind === "learned" ? "Label or paste more like that, or move the threshold" : "Change it";
    return [
      "reword",
      `${id} gets ${plural(pins, "pinned case")} wrong, so it cannot be published yet. ${fix}.`,
    ];
  }
  if (calibration.variants.some((each) => each.id === id && each.isLive))
    return ["watch", `${id} is live, and no other variant is worth the change.`];
  const asides = [
    presumed > 0 && `The ${blocks}, and may deserve it.`,
    recommended.kind === "learned" &&
      "It knows only the mistakes that it was shown, so first try the plainest one that you can write. If that passes, save it as a bad case, or add a pattern.",
  ];
  return ["publish", [`Publish ${id}.`, ...asides.filter(Boolean)].join(" ")];
}

function adviceToImprove({ rubric, calibration, focus, suspects, isMatcher }: Situation): Next {
  const { variants } = calibration;
  if (variants.some(({ kind, unscored, errors }) => kind === "wording" && unscored > errors))
    return ["run", "Score the wordings, so that they can be compared too."];
  if (suspects)
    return ["label", `Look again at ${plural(suspects.cases.length, "label")} that may be wrong.`];
  const promising = variants.filter(({ ranked }) => (ranked.auc ?? 0) >= PROMISING_AUC);
  const learning = promising.find(({ kind }) => kind === "learned");
  if (learning)
    return [
      "label",
      `Label more: ${learning.id} has begun to tell good from bad, and learns from each label.`,
    ];
  const hasReasoned = !isMatcher && variants.some(({ kind }) => kind === "wording");
  if (promising.length === 0 && !hasReasoned) {
    const way = variants.some(({ kind }) => kind === "pattern")
      ? ""
      : " But if the rule is a list of calls or a shape of code, add a pattern first.";
    return ["judge", `This question needs a judge that can reason: matching words does not answer it.${way}`];
  }
  const cap = formatPercent(capOf(rubric.target));
  const why = focus?.breaksTarget
    ? `it errs more than the target of ${cap} allows`
    : "it is not worth leaving on yet";
  return ["reword", `Review the wrong verdicts of ${focus?.id ?? "each variant"} and change it: ${why}.`];
}

/** What the tune split says of a draft, and what to do about it. Every screen and command quotes this. */
export function advise(rubric: Rubric, tuning: Tuning, calibration: Calibration, isMatcher: boolean): Advice {
  const wordings = comparedWordingsOf(rubric.variants, tuning, calibration);
  const contenders = contendersOf(tuning.rows, wordings, rubric.target);
  /** Variants are compared on the cases that they share, but one is described on all that it has scored. */
  function inFull(contender: Contender | undefined): Contender | undefined {
    const wording = wordings.find(({ id }) => id === contender?.id);
    return contender && wording && { ...contender, ...fairTallyOf(countedRows(tuning.rows), wording) };
  }
  const recommended = inFull(recommend(contenders, rubric.target));
  const focus =
    recommended ?? inFull(contenders.find(({ id }) => id === calibration.ranking.order[0])) ?? null;
  const suspects = focus && focus.kind !== "pattern" ? findSuspectLabels(tuning, focus.id) : null;
  const situation = { rubric, tuning, calibration, recommended, focus, suspects, isMatcher };
  const [step, advice] = lackOfLabels(situation) ?? adviceToPublish(situation) ?? adviceToImprove(situation);
  const wording = wordings.find(({ id }) => id === focus?.id);
  const mutants =
    wording &&
    tallyOf(
      tuning.rows.filter(({ synthetic }) => synthetic),
      wording,
    ).caught;
  // The first real bad cases take over the figures, and say less than the mutants did.
  const aside =
    focus && mutants?.of && !focus.isOnMutants && focus.caught.of < TELLING_CASES
      ? ` It also catches ${countText(mutants)} mutants.`
      : "";
  const summary = focus
    ? `${focus.id} ${describeTally(focus)}${focus.beatsChance ? "" : ", which chance could do"}.${aside}`
    : "No variant has scored both a good and a bad case yet.";
  return { recommended: recommended?.id ?? null, focus, summary, step, advice, suspects };
}
