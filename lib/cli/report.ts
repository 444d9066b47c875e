import { restsOnMutants, valueFor } from "@/lib/base/stats/figures";
import { describeRanking, RESTS_ON_MUTANTS } from "@/lib/base/stats/ranking";
import { formatScore, plural } from "@/lib/base/text/format";
import { balanceOf, countMasked, describeChosen, describeMasked } from "@/lib/cases/set-summary";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { floorMisses } from "@/lib/publishing/floor";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { isWording } from "@/lib/rubrics/variant-schema";
import { describeLeftOut } from "@/lib/scoring/left-out";
import { openRubricContext, wordingsOf } from "@/lib/scoring/rubric-context";
import type { Advice, Step } from "@/lib/tuning/advice/advise";
import { readAdvice } from "@/lib/tuning/advice/read-advice";
import { readCautions } from "@/lib/tuning/advice/read-cautions";
import { describeProposed } from "@/lib/tuning/advice/recommend";
import { describeSuspects, findSuspectLabels } from "@/lib/tuning/advice/suspect-labels";
import { describeTally, tallyOf } from "@/lib/tuning/advice/tally";
import { waysRound } from "@/lib/tuning/advice/ways-round";
import { calibrate, type VariantFigures } from "@/lib/tuning/calibrate";
import { countedRows } from "@/lib/tuning/counted-rows";
import { type FigureOptions, readFigures } from "@/lib/tuning/figures/read-figures";
import { scoreHoldout } from "@/lib/tuning/figures/score-holdout";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { describeSetAside } from "@/lib/tuning/own-threshold";
import { readScoredWordings } from "@/lib/tuning/scored-wordings";
import { nextSteps } from "./next-steps";
import { type CommandOutput, showRunProgress, textTable } from "./output";
import { describeSections } from "./report-sections";
import { describeVariant, type Extras, jsonOf } from "./report-variant";
import type { ReportFlags } from "./usage/report";

function stepsAfter(
  rubric: string,
  set: string,
  { step, focus }: Advice,
  variants: VariantFigures[],
): string[] {
  const chosen = `${rubric} --variant ${focus?.id}`;
  const isEverWrong = focus && focus.blocked.count + focus.caught.of - focus.caught.count > 0;
  const looks = isEverWrong
    ? [`review ${chosen}`, ...(focus.kind === "wording" ? [`improve ${chosen}`] : [])]
    : [];
  const isUnscored = variants.some(({ kind, unscored }) => kind === "wording" && unscored > 0);
  const steps: Record<Step, string[]> = {
    import: [`import specs --rubric ${rubric}`],
    label: [`cases ${set} --queue --limit 10`, ...looks],
    run: [],
    publish: [`publish ${rubric}`, `scan ${rubric}`, ...looks],
    watch: looks,
    reword: looks,
    judge: ["judges --find", "judges add --help"],
  };
  return [...(isUnscored ? [`run ${rubric}`] : []), ...steps[step]];
}

function describeAdvice({ advice, suspects }: Advice): string[] {
  const named = suspects?.cases.map(({ id, score, place }) => [`  ${id}`, formatScore(score), place]) ?? [];
  return [advice, ...(suspects ? [`\n${describeSuspects(suspects)}`, textTable(named)] : [])];
}

export async function report(
  repo: string,
  rubric: string,
  flags: Pick<ReportFlags, keyof FigureOptions | "split" | "threshold" | "judge" | "show">,
): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  if (rubricContext.draft.rubric.variants.length === 0) {
    const { json, text } = (await import("./gates")).gatesOnHistory(rubricContext);
    return { json: { ...json, variants: [], winner: null, recommended: null, advice: null }, text };
  }
  if (flags.split !== "tune") await scoreHoldout(rubricContext, flags, { onProgress: showRunProgress });
  const scored = readScoredWordings(rubricContext, flags.threshold);
  const { table, tuning } = scored;
  const { isOpening, ...figures } = await readFigures(rubricContext, scored, flags, {
    split: flags.split,
    through: "report",
  });
  const shown = table.rows.filter(({ split }) => flags.split === "all" || split === flags.split);
  const { variants, ranking } = calibrate(rubricContext.draft.rubric.variants, tuning, {
    shown,
    threshold: flags.threshold,
  });

  const { good, bad, unlabelled, byModel, synthetic } = balanceOf(shown);
  const masked = countMasked(shown);
  const { judge, model, recorded, stale } = table;
  const { rubric: draft, sets } = rubricContext.draft;
  const onTune = readAdvice(rubricContext, tuning, flags.threshold);
  const focus = scored.wordings.find(({ id }) => id === onTune.focus?.id);
  const heldOut = countedRows(shown.filter(({ split }) => split === "holdout"));
  const misses =
    focus && isOpening && onTune.step === "publish" ? floorMisses(draft, tallyOf(heldOut, focus)) : [];
  const advice: Advice =
    misses.length > 0
      ? {
          ...onTune,
          step: "label",
          advice: `Do not enforce ${focus?.id} yet. ${misses.join(" ")} Label more.`,
        }
      : onTune;
  const summary =
    focus && isOpening
      ? `${flags.split === "all" ? "In both splits" : "In the holdout"}, ${focus.id} ${describeTally(tallyOf(countedRows(shown), focus))}.`
      : advice.summary;
  const extras = draft.variants.map(
    ({ id, pattern, fitted }): Extras => ({
      learned: valueFor(tuning.learned ?? {}, id),
      fitted,
      suspects: pattern ? null : findSuspectLabels(tuning, id),
    }),
  );
  const { isMatcher } = capabilitiesOf(rubricContext.judge.settings);
  const cautions = [
    ...draft.variants.flatMap((variant) => waysRound(variant, draft, tuning, isMatcher)),
    ...(await readCautions(rubricContext, tuning, onTune.recommended)),
  ];
  return {
    json: {
      rubric,
      split: flags.split,
      judge,
      model,
      recorded,
      stale,
      masked,
      chosenByScore: shown.filter(({ chosenByScore }) => chosenByScore).length,
      summary,
      recommended: advice.recommended,
      advice: advice.advice,
      step: advice.step,
      suspects: advice.suspects,
      cautions,
      variants: variants.map((each, at) => jsonOf(each, extras[at] as Extras)),
      winner: ranking.order[0] ?? null,
      ranking,
      ...figures,
    },
    text: [
      [
        summary,
        ...(byModel > 0 ? [`${byModel} of the ${plural(good + bad, "label")} are a model's.`] : []),
        ...describeAdvice(advice),
      ].join("\n"),
      [
        `${rubric}, ${flags.split === "all" ? "both splits" : `${flags.split} split`}: ${plural(good + bad, "labelled case")}${byModel ? ` (${byModel} model-labelled)` : ""}, ${unlabelled} unlabelled${synthetic ? `, ${plural(synthetic, "mutant")}` : ""}`,
        ...(draft.variants.some(isWording)
          ? [
              `Judge ${judge}: ${model ?? `no scores yet; run "rubric run ${rubric}"`}${recorded ? " (recorded scores)" : ""}`,
            ]
          : []),
        ...describeProposed(draft.variants),
        ...describeMasked(masked),
        ...describeChosen(shown),
        ...(isOpening ? ["This opening of the holdout has been recorded."] : []),
      ].join("\n"),
      ...variants.map((figures, at) => describeVariant(figures, draft, extras[at] as Extras)),
      describeRanking(ranking),
      ...(restsOnMutants(shown) ? [RESTS_ON_MUTANTS] : []),
      ...describeSections(rubric, figures, flags),
      // Another judge or threshold makes this a what-if, which those commands would not follow.
      ...(flags.judge || flags.threshold !== undefined
        ? []
        : nextSteps(stepsAfter(rubric, firstSetOf({ name: rubric, sets }), advice, variants))),
    ].join("\n\n"),
    warnings: [
      ...cautions,
      ...describeLeftOut(rubricContext, wordingsOf(rubricContext)),
      ...describeFailures(shown, scored.wordings),
      ...(stale > 0
        ? [
            `${plural(stale, "score")} from another model ${stale === 1 ? "is" : "are"} left out. Run the rubric again.`,
          ]
        : []),
      ...rubricContext.draft.rubric.variants.flatMap((variant) =>
        describeSetAside(variant.id, variant, model),
      ),
    ],
  };
}
