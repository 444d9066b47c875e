import { rateOf } from "@/lib/base/stats/bounds";
import { formatPercent, formatScore, formatThreshold, oneLine } from "@/lib/base/text/format";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { JudgeComparison } from "@/lib/tuning/figures/compare-judges";
import {
  aucText,
  baselineText,
  costText,
  describeBound,
  describeCases,
  describeChallenges,
  describeContradicted,
  describeGaps,
  describeJudges,
  describeNoise,
  describeOpenings,
  describeReliability,
  describeWorth,
  FINDINGS,
  latencyText,
  precisionText,
  pText,
  rateText,
} from "@/lib/tuning/figures/describe";
import type { ListedCase } from "@/lib/tuning/figures/doubtful-cases";
import type { Leaderboard } from "@/lib/tuning/figures/leaderboard";
import type { Detail, FigureOptions, Figures } from "@/lib/tuning/figures/read-figures";
import type { Results } from "@/lib/tuning/figures/results";
import { textTable } from "./output";
import { SECTIONS, type Section } from "./report-section-names";
import type { ReportFlags } from "./usage/report";

type Shown = Omit<Figures, "isOpening">;
type Parts = Shown & { rubric: string; detail: Detail; leaderboard: Leaderboard };

const RESULTS_HEAD = ["AUC", "false rejections", "misses"];
const resultCells = (results: Results) => [
  aucText(results),
  rateText(results.falseRejections),
  rateText(results.misses),
];
const caseLine = ({ id, label, place }: ListedCase) => `  ${id}  ${label ?? "unlabelled"}  ${oneLine(place)}`;
const moreLine = ({ count, cases }: { count: number; cases: unknown[] }) =>
  count > cases.length ? [`  and ${count - cases.length} more`] : [];

const PRINTERS: Record<Section, (parts: Parts) => string[]> = {
  leaderboard: ({ leaderboard }) => [
    `Leaderboard on ${describeCases(leaderboard)}, against ${leaderboard.baseline.title}; ranges are 95% sure`,
    textTable([
      ["", ...RESULTS_HEAD, "fixed", "broken", ""],
      ...leaderboard.standings.map(({ challenge, ...standing }) => [
        standing.title,
        ...resultCells(standing),
        ...(challenge
          ? [
              `${challenge.fixed}`,
              `${challenge.broken}`,
              `${FINDINGS[challenge.finding]} (${pText(challenge.adjustedP)})`,
            ]
          : ["", "", baselineText(standing, leaderboard.baseline.id)]),
      ]),
    ]),
  ],
  thresholds: ({ detail }) => [
    `Errors of ${detail.title} at each threshold`,
    textTable([
      ["threshold", "false rejections", "misses"],
      ...detail.curve
        .filter(
          ({ threshold }) => threshold === detail.threshold || Number(threshold.toFixed(1)) === threshold,
        )
        .map(({ threshold, falseRejections, misses }) => [
          formatThreshold(threshold) + (threshold === detail.threshold ? " (working)" : ""),
          rateText(rateOf(falseRejections, detail.falseRejections.of)),
          rateText(rateOf(misses, detail.misses.of)),
        ]),
    ]),
  ],
  reliability: ({ detail, judgeKind }) => [
    `Do the scores of ${detail.title} read as probabilities?`,
    textTable([
      ["score", "mean", "statement is true of"],
      ...detail.reliability.bins.map((bin) => [
        `${bin.from.toFixed(1)} to ${bin.to.toFixed(1)}`,
        formatScore(bin.meanScore),
        rateText(bin),
      ]),
    ]),
    describeReliability(detail, judgeKind),
  ],
  slices: ({ detail }) => [
    `Slices of ${detail.title}`,
    textTable([
      ["by", "", ...RESULTS_HEAD],
      ...Object.entries(detail.slices).flatMap(([by, slices]) =>
        slices.map((slice) => [by, slice.name, ...resultCells(slice)]),
      ),
    ]),
  ],
  worth: ({ detail: { worth, title } }) => [
    `What a rejection by ${title} is worth`,
    ...(worth
      ? [
          ...describeWorth(worth),
          textTable([
            ["if bad", "a rejection is right"],
            ...worth.examples.map((example) => [formatPercent(example.badRate), precisionText(example)]),
          ]),
        ]
      : ["That takes a scored good case and a scored bad one."]),
  ],
  noise: ({ rubric, detail: { id, title, kind, noise }, judgeKind }) => [
    `Repeat noise of ${title}`,
    describeNoise(noise, judgeKind, kind),
    ...noise.cases.map(
      (each) => `${caseLine(each)}  score ${formatScore(each.score)}, spread ${formatScore(each.spread)}`,
    ),
    ...moreLine(noise),
    ...(kind === "wording" && noise.repeated === 0 && !capabilitiesOf({ kind: judgeKind }).isDeterministic
      ? [`Measure it: rubric run ${rubric} --variant ${id} --repeats 3`]
      : []),
  ],
  labels: ({ contradicted }) => [
    describeContradicted(contradicted),
    ...contradicted.cases.map(caseLine),
    ...moreLine(contradicted),
    ...(contradicted.spotChecks.length > 0
      ? [
          "Rechecking only those flatters the judge, so recheck these too:",
          ...contradicted.spotChecks.map(caseLine),
        ]
      : []),
  ],
  openings: ({ holdout }) => [
    describeOpenings(holdout),
    ...holdout.openings.map(({ at, by, through, wordings }) =>
      `  ${at}  ${through ?? "unknown"}  ${by ?? "unknown"}  ${wordings?.join(", ") ?? ""}`.trimEnd(),
    ),
  ],
};

function judgeLines({ rubric, detail }: Parts, judges: JudgeComparison): string[] {
  const both = [judges.own, judges.other];
  return [
    `${detail.title} under two judges`,
    textTable([
      ["judge", "model", ...RESULTS_HEAD, "a request", "1,000 cases"],
      ...both.map((each) => [
        each.name,
        each.model ?? "–",
        ...resultCells(each),
        latencyText(each),
        costText(each),
      ]),
    ]),
    describeJudges(judges),
    ...both
      .filter(({ remaining }) => remaining.scores > 0)
      .map(({ name }) => `Score the rest: rubric run ${rubric} --variant ${detail.id} --judge ${name}`),
  ];
}

/** Paragraphs: a sentence for each challenger, then whatever the flags ask for. */
export function describeSections(
  rubric: string,
  figures: Shown,
  flags: Pick<ReportFlags, keyof FigureOptions | "split" | "show">,
): string[] {
  const { leaderboard, detail, judges, target } = figures;
  if (!leaderboard || !detail) return [];
  const parts = { ...figures, rubric, leaderboard, detail };
  const asked = new Set(flags.show);
  if (flags.badRate !== undefined || flags.observedRate !== undefined) asked.add("worth");
  const { standings } = leaderboard;
  return [
    [
      ...describeChallenges(leaderboard, target),
      ...(standings.length > 0 ? describeGaps(leaderboard, figures.otherLiveModel) : []),
      ...standings
        .filter(({ id }) => flags.split === "holdout" && id === detail.id)
        .map((each) => describeBound(each, target)),
    ],
    ...SECTIONS.filter((section) => asked.has(section) || asked.has("all")).map((section) =>
      PRINTERS[section](parts),
    ),
    judges ? judgeLines(parts, judges) : [],
  ].flatMap((lines) => lines.join("\n") || []);
}
