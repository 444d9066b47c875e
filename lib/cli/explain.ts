import { RubricError } from "@/lib/base/errors";
import { type PassRule, passes } from "@/lib/base/stats/verdict";
import { formatScore, formatThreshold, oneLine } from "@/lib/base/text/format";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { LIVE } from "@/lib/rubrics/live-wording";
import { addVariant } from "@/lib/rubrics/put-variant";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import { computedOf, openRubricContext } from "@/lib/scoring/rubric-context";
import { calibrate } from "@/lib/tuning/calibrate";
import { comparedWordingsOf } from "@/lib/tuning/compared-wordings";
import {
  describeCause,
  describeGaps,
  describeTests,
  formatMove,
  phrasePlace,
} from "@/lib/tuning/explain/describe";
import { type Explanation, explainScore } from "@/lib/tuning/explain/explain";
import { findFix, tellingPhrases } from "@/lib/tuning/explain/phrases";
import { estimateExplanation, planExplanation } from "@/lib/tuning/explain/plan";
import { negationWarnings } from "@/lib/tuning/negations";
import { readTuning } from "@/lib/tuning/read-tuning";
import { findComparedWording } from "@/lib/tuning/review/find-compared-wording";
import { explainComputed } from "./explain-computed";
import {
  type CommandOutput,
  cancelSignal,
  printError,
  showDownload,
  showProgress,
  textTable,
} from "./output";
import type { ExplainFlags } from "./usage/explain";

const PHRASES_SHOWN = 10;

const verdictOf = (score: number, rule: PassRule) => (passes(score, rule) ? "pass" : "fail");

function findingsText(found: Explanation, rule: PassRule): string {
  const tests = describeTests(found).map(({ test, effect, seen }) => [test, formatScore(effect), seen]);
  const phrases = tellingPhrases(found.phrases)
    .slice(0, PHRASES_SHOWN)
    .map(({ text, part, line, scoreWithout, move }) => [
      formatScore(scoreWithout),
      formatMove(move),
      verdictOf(scoreWithout, rule),
      phrasePlace({ part, line }),
      text,
    ]);
  return [
    describeCause(found),
    textTable([["test", "effect", ""], ...tests]),
    ...(phrases.length > 0 ? [textTable([["score", "move", "verdict", "in", "without"], ...phrases])] : []),
  ].join("\n\n");
}

export async function explain(
  repo: string,
  rubric: string,
  id: string,
  flags: ExplainFlags,
): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  const tuning = readTuning(rubricContext);
  const { variants } = rubricContext.draft.rubric;
  const wordings = comparedWordingsOf(variants, tuning, calibrate(variants, tuning));
  const wording =
    flags.variant === undefined
      ? (wordings.find(({ question }) => question) ?? wordings[0])
      : findComparedWording(wordings, flags.variant);
  if (!wording)
    throw new RubricError("input", `Rubric "${rubric}" has no wording to explain. Add a variant.`);

  const [computed] = computedOf(rubricContext, [wording.id]);
  if (computed) return explainComputed(rubricContext, id, computed, wording);
  const plan = planExplanation(rubricContext, {
    case: id,
    variant: wording.id,
    repeats: flags.repeats,
    maxPhrases: flags.maxPhrases,
  });
  const named = typeof flags.addVariant === "string" ? flags.addVariant.trim() : undefined;
  if (named !== undefined && !plan.omissions.some(({ text }) => text === named)) {
    const fix = "Give a whole line, or up to four words of one.";
    throw new RubricError("input", `"${named}" is not among the phrases tested in ${wording.title}. ${fix}`);
  }
  const warnings = negationWarnings(rubricContext.judge.settings, plan.wording.question);
  const estimate = estimateExplanation(plan);
  const forecast = `Asking ${rubricContext.judge.settings.name} takes at most ${describeEstimate(estimate)}.`;
  if (flags.dryRun)
    return {
      json: { dryRun: true, requests: estimate.requests, estimate, warnings },
      text: forecast,
      warnings,
    };

  if (!capabilitiesOf(rubricContext.judge.settings).isEmbedded) printError(forecast);
  const found = await explainScore(plan, {
    signal: cancelSignal(),
    onProgress: ({ test, download }) =>
      download ? showDownload(download) : showProgress(0, null, `Testing ${test}`),
  });
  warnings.push(...describeGaps(found));

  const { label, place } = plan.row;
  const { threshold } = wording.rule;
  const verdict = verdictOf(found.score, wording.rule);
  const fix = findFix(found, label, wording.rule);
  const chosen =
    named === undefined
      ? (fix ?? tellingPhrases(found.phrases)[0])
      : found.phrases.find(({ text }) => text === named);
  const parent = (wording.id === LIVE && tuning.live?.variant) || wording.id;
  const added = flags.addVariant && chosen ? addVariant(repo, rubric, parent, chosen.question) : null;
  if (flags.addVariant && !chosen)
    warnings.push("No variant was added, since no such phrase moved the score.");

  const next = added
    ? `Variant ${added} is without "${chosen?.text}". Score it with "rubric run ${rubric} --variant ${added}".`
    : fix &&
      `Without "${fix.text}" the verdict is right (${formatScore(fix.scoreWithout)}). --add-variant keeps that wording.`;
  return {
    json: { rubric, ...found, label, threshold, verdict, fix, added, estimate, warnings },
    text: [
      `${found.case}  ${oneLine(place)}  label: ${label ?? "none"}`,
      `${wording.title}: ${formatScore(found.score)} against ${formatThreshold(threshold)}, ${verdict}. Model: ${found.model}\n`,
      findingsText(found, wording.rule),
      ...(next ? [`\n${next}`] : []),
    ].join("\n"),
    warnings,
    exitCode: found.errors.length > 0 ? 3 : 0,
  };
}
