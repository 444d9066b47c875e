import { RubricError } from "@/lib/base/errors";
import { plural } from "@/lib/base/text/format";
import type { ComputedVariant } from "@/lib/scoring/computed-variants";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import { estimateOf } from "@/lib/scoring/estimate";
import { describeLeftOut } from "@/lib/scoring/left-out";
import { planScoring } from "@/lib/scoring/plan-scoring";
import { recordScores } from "@/lib/scoring/record-scores";
import { computedOf, keepContext, openRubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { type RunResult, runScoring } from "@/lib/scoring/run";
import { readScoreTable } from "@/lib/scoring/score-table";
import { challengeScoresToRecord } from "@/lib/tuning/challenge/scores-to-record";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { negationWarnings } from "@/lib/tuning/negations";
import { nextSteps } from "./next-steps";
import { type CommandOutput, cancelSignal, printError, showRunProgress } from "./output";
import type { RunFlags } from "./usage/tuning";

function describeRun({
  scored,
  cached,
  errors,
  requests,
  model,
  failures,
  cancelled,
  stopped,
}: RunResult): string {
  const problems = [...new Set(failures.map((failure) => `  ${failure.case}: ${failure.message}`))];
  return [
    `Scored ${scored} in ${plural(requests, "request")}; ${cached} cached, ${plural(errors, "error")}.${model ? ` Model: ${model}` : ""}`,
    ...problems.slice(0, 10),
    ...(cancelled ? ["Cancelled."] : []),
    ...(errors > 0 || cancelled || stopped
      ? ["What was scored is saved. Run it again to ask for the rest."]
      : []),
  ].join("\n");
}

function computedJson({ id, name, results, summary }: ComputedVariant) {
  const scored = [...results.values()].filter(({ error }) => !error).length;
  return { id, model: name, scored, errors: results.size - scored, needs: summary?.needs ?? null };
}

function describeComputed(variant: ComputedVariant): string {
  const { id, scored, needs } = computedJson(variant);
  return needs
    ? `${id} has no scores yet. ${needs.message}`
    : `${id} scored ${plural(scored, "case")}, with no judge.`;
}

export async function run(repo: string, rubric: string, flags: RunFlags): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  if (rubricContext.draft.rubric.variants.length === 0 && !flags.variant) {
    return {
      json: { requests: 0, scored: 0, cached: 0, errors: 0 },
      text: `Rubric "${rubric}" is gates alone, so there is nothing to score. See "rubric gates ${rubric}".`,
    };
  }
  if (rubricContext.cases.length === 0) {
    const sets = rubricContext.draft.sets.join(", ") || "none";
    throw new RubricError(
      "input",
      describeLeftOut(rubricContext, [])[0] ??
        `Rubric "${rubric}" has no cases (its sets: ${sets}). Add some with "rubric import specs --rubric ${rubric}".`,
    );
  }
  const scoreRequest = {
    ...scoreRequestOf(rubricContext, { variants: flags.variant, repeats: flags.repeats }),
    fresh: flags.fresh,
  };
  const plan = planScoring(scoreRequest);
  const estimate = estimateOf(scoreRequest, plan, flags.concurrency);
  const { name, url } = rubricContext.judge.settings;
  const forecast = `${plural(plan.scores, "score")} to ask of ${name}${url ? ` (${url})` : ""}, ${plan.cached} cached: ${describeEstimate(estimate)}.`;
  const warnings = scoreRequest.wordings.flatMap(({ id, question }) =>
    negationWarnings(rubricContext.judge.settings, question).map((warning) => `${id}: ${warning}`),
  );
  const computed = computedOf(rubricContext, flags.variant);
  const failures = describeFailures(readScoreTable(rubricContext, computed).rows, computed);
  warnings.push(...describeLeftOut(rubricContext, scoreRequest.wordings), ...failures);
  if (flags.dryRun) {
    return {
      json: {
        requests: estimate.requests,
        scored: 0,
        cached: plan.cached,
        errors: 0,
        dryRun: true,
        estimate,
        warnings,
      },
      text: forecast,
      warnings,
    };
  }

  keepContext(rubricContext);
  if (plan.scores > 0) printError(forecast);
  const options = { concurrency: flags.concurrency, signal: cancelSignal(), onProgress: showRunProgress };
  const result = await runScoring(scoreRequest, options, plan);
  if (flags.record) recordScores(repo, [scoreRequest, ...(await challengeScoresToRecord(rubricContext))]);
  if (result.stopped) printError(`error: ${result.stopped.message}`);
  const isUnfinished = result.stopped || result.cancelled || result.errors > 0 || failures.length > 0;
  return {
    json: { ...result, estimate, computed: computed.map(computedJson), warnings },
    warnings,
    text: [
      [
        ...(scoreRequest.wordings.length > 0 ? [describeRun(result)] : []),
        ...computed.map(describeComputed),
      ].join("\n"),
      ...nextSteps(isUnfinished ? [] : [`report ${rubric}${flags.judge ? ` --judge ${flags.judge}` : ""}`]),
    ].join("\n\n"),
    exitCode: result.stopped?.needsSetup ? 2 : isUnfinished ? 3 : 0,
  };
}
