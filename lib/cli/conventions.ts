import { RubricError } from "@/lib/base/errors";
import { oneLine, plural } from "@/lib/base/text/format";
import { openRubricContext, wordingsOf } from "@/lib/scoring/rubric-context";
import {
  CONVENTION_HEADINGS,
  describeCounts,
  describeProposal,
  NO_PATTERN,
  RESTS_ON_MUTANTS,
} from "@/lib/tuning/conventions/describe-convention";
import type { Convention } from "@/lib/tuning/conventions/find-conventions";
import { readProposedPattern } from "@/lib/tuning/conventions/proposed-pattern";
import { readConventions } from "@/lib/tuning/conventions/read-conventions";
import type { CommandOutput } from "./output";
import type { ConventionsFlags } from "./usage/improve";
import { proposalText } from "./variant-text";

function conventionText(convention: Convention, isWording: boolean): string {
  return [
    `  ${convention.term}: in ${describeCounts(convention)}`,
    ...(isWording ? [`    add to ${convention.side}: ${convention.line}`] : []),
    ...convention.examples
      .slice(0, 2)
      .map(({ case: id, place, text }) => oneLine(`    ${id}  ${place}  ${text.slice(0, 80)}`)),
  ].join("\n");
}

export async function conventions(
  repo: string,
  rubric: string,
  flags: ConventionsFlags,
): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  const pattern = await readProposedPattern(rubricContext);
  const proposal = pattern
    ? `A pattern from the labels, to put under "variants":\n\n${proposalText(pattern)}\n\n${describeProposal(pattern)}`
    : NO_PATTERN;
  if (flags.variant === undefined) return { json: { rubric, pattern }, text: proposal };
  const found = readConventions(rubricContext, flags.variant, flags.limit);
  const isWording = wordingsOf(rubricContext, [flags.variant]).length > 0;
  const run = `rubric run ${rubric} --variant ${flags.variant}${flags.judge ? ` --judge ${flags.judge}` : ""}`;
  if (found.scored === 0)
    throw new RubricError(
      "input",
      `No labelled tune case has a score under "${flags.variant}". Label some, then "${run}".`,
    );
  const sections = Object.entries(CONVENTION_HEADINGS).map(([mistake, heading]) => {
    const own = found.conventions.filter(({ mends }) => mends === mistake);
    return `${heading}:\n${own.map((each) => conventionText(each, isWording)).join("\n") || "  No term stands out."}`;
  });
  return {
    json: { rubric, variant: flags.variant, ...found, pattern },
    text: [...sections, `From ${plural(found.scored, "tune case")}. Model: ${found.model}`, proposal].join(
      "\n\n",
    ),
    warnings: [
      ...(found.restsOnMutants ? [RESTS_ON_MUTANTS] : []),
      ...(found.unscored > 0
        ? [`Left out as unscored: ${plural(found.unscored, "case")}. Run "${run}".`]
        : []),
    ],
  };
}
