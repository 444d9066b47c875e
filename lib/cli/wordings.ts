import { formatScore } from "@/lib/base/text/format";
import { wordingText } from "@/lib/rubrics/version-text";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { type EarlierWording, readEarlierWordings, restoreWording } from "@/lib/tuning/earlier-wordings";
import type { CommandOutput } from "./output";
import type { WordingsFlags } from "./usage/review";

function describe({
  key,
  replacedAt,
  question,
  auc,
  falseRejections,
  good,
  misses,
  bad,
}: EarlierWording): string {
  const result =
    good + bad === 0
      ? "no scores on this machine"
      : `AUC ${formatScore(auc)}, rejects ${falseRejections} of ${good}, misses ${misses} of ${bad}`;
  return `${key}  until ${replacedAt.slice(0, 10)}  ${result}\n${wordingText(question)}`;
}

export async function wordings(repo: string, rubric: string, flags: WordingsFlags): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric);
  if (flags.restore !== undefined) {
    const variant = restoreWording(rubricContext, flags.restore);
    return {
      json: { rubric, restored: flags.restore, variant },
      text: `${variant} has its earlier wording again.`,
    };
  }
  const earlier = readEarlierWordings(rubricContext).filter(
    ({ variant }) => (flags.variant ?? variant) === variant,
  );
  return {
    json: { rubric, wordings: earlier },
    text:
      earlier.map(describe).join("\n\n") ||
      "No wording has been replaced yet. Edits made in an editor are in git's history.",
  };
}
