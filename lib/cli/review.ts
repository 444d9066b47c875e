import { valueFor } from "@/lib/base/stats/figures";
import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { scorerNameOf } from "@/lib/rubrics/approach";
import { LIVE } from "@/lib/rubrics/live-wording";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { calibrate } from "@/lib/tuning/calibrate";
import { comparedWordingsOf, pickComparison } from "@/lib/tuning/compared-wordings";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { findComparedWording } from "@/lib/tuning/review/find-compared-wording";
import { isListUnknown, REVIEW_LISTS, type ReviewList, reviewRows } from "@/lib/tuning/review/review-lists";
import { similarPassFinder } from "@/lib/tuning/review/similar-case";
import { readRubricView } from "@/lib/tuning/rubric-view";
import { nextSteps } from "./next-steps";
import { type CommandOutput, textTable } from "./output";
import type { ReviewFlags } from "./usage/review";

export async function review(repo: string, rubric: string, flags: ReviewFlags): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  const view = readRubricView(rubricContext);
  const wordings = comparedWordingsOf(view.rubric.variants, view, calibrate(view.rubric.variants, view));
  for (const id of [flags.variant, flags.against]) if (id !== undefined) findComparedWording(wordings, id);
  const comparison = pickComparison(wordings, flags.variant, flags.against);
  if (!comparison) return { json: { rubric, cases: [] }, text: `${rubric} has no wording to review.` };

  const { variant, against } = comparison;
  const lists = Object.keys(REVIEW_LISTS) as ReviewList[];
  const counts = Object.fromEntries(
    lists.map((list) => [list, reviewRows(view.rows, list, comparison).length]),
  );
  const unknown = lists.filter((list) => isListUnknown(view.rows, list, comparison));
  const similarTo =
    flags.list === "false-rejection"
      ? similarPassFinder(rubricContext, variant.id, variant.rule)
      : () => null;
  const cases = reviewRows(view.rows, flags.list, comparison)
    .slice(0, flags.limit)
    .map(({ id, label, source, place, headline, scores }) => ({
      id,
      label,
      source,
      place,
      headline,
      score: valueFor(scores, variant.id) ?? null,
      againstScore: valueFor(scores, against.id) ?? null,
      similar: similarTo(id),
    }));
  const fuller = cases.length === 0 ? lists.find((list) => counts[list]) : undefined;
  const others = [flags.against && ` --against ${flags.against}`, flags.judge && ` --judge ${flags.judge}`];
  const next = unknown.includes(flags.list)
    ? [
        `run ${rubric}${against.id === LIVE ? ` --variant ${variant.id} --variant ${LIVE}` : ""}${others[1] ?? ""}`,
      ]
    : fuller
      ? [`review ${rubric} --variant ${variant.id}${others.join("")} --list ${fuller}`]
      : [];
  const heads = [variant, against].map(({ title, rule }) => `${title} (${formatThreshold(rule.threshold)})`);
  return {
    json: { rubric, model: view.model, variant, against, list: flags.list, counts, unknown, cases },
    warnings: describeFailures(view.rows, [variant, against]),
    text: [
      `${variant.title} against ${against.title}: ${lists.map((list) => `${REVIEW_LISTS[list].toLowerCase()} ${unknown.includes(list) ? "unknown" : counts[list]}`).join(", ")}`,
      `Model: ${variant.question ? (view.model ?? `no scores yet; run "rubric run ${rubric}"`) : scorerNameOf(variant)}\n`,
      textTable([
        [REVIEW_LISTS[flags.list], "label", ...heads, "like", ""],
        ...cases.map((each) => [
          each.id,
          each.label ? `${each.label}${each.source === "model" ? " (model)" : ""}` : "-",
          formatScore(each.score),
          formatScore(each.againstScore),
          each.similar?.id ?? "-",
          `${each.place}  ${each.headline}`,
        ]),
      ]),
      ...(cases.length === 0
        ? [unknown.includes(flags.list) ? "Unknown: the scores are missing." : "None.", ...nextSteps(next)]
        : []),
    ].join("\n"),
  };
}
