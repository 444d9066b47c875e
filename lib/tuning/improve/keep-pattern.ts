import { approachOf, isSameApproach } from "@/lib/rubrics/approach";
import { putVariant } from "@/lib/rubrics/put-variant";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { fairTallyOf } from "../advice/recommend";
import { breaksTarget, shareOf, type Tally } from "../advice/tally";
import { PROPOSED_ID, readProposedPattern } from "../conventions/proposed-pattern";
import { countedRows } from "../counted-rows";
import { findComparedWording } from "../review/find-compared-wording";
import { readScoredWordings } from "../scored-wordings";
import type { SearchLog } from "./search-log";

const wrongIn = ({ caught, blocked }: Tally): number => caught.of - caught.count + blocked.count;

/** Saves the pattern that the labels suggest, if it is new, keeps the target and does better than the variant `toBeat`. */
export async function keepPattern(
  rubricContext: RubricContext,
  toBeat: string,
): Promise<SearchLog["pattern"]> {
  const { repo, draft } = rubricContext;
  const proposed = await readProposedPattern(rubricContext);
  if (!proposed || breaksTarget(proposed.tally, draft.rubric.target)) return undefined;
  if (draft.rubric.variants.some((each) => isSameApproach(approachOf(each), proposed))) return undefined;
  const { tuning, wordings } = readScoredWordings(rubricContext);
  const rival = fairTallyOf(countedRows(tuning.rows), findComparedWording(wordings, toBeat));
  // Where bad cases are rare, a pattern could err less just by catching less.
  const skillOf = ({ caught, blocked }: Tally) => shareOf(caught) - shareOf(blocked);
  const isBetter = wrongIn(proposed.tally) < wrongIn(rival) && skillOf(proposed.tally) > skillOf(rival);
  if (!isBetter && rival.caught.of > 0) return undefined;
  const variant = { id: PROPOSED_ID, pattern: proposed.pattern, fitted: true };
  return { ...proposed, variant: putVariant(repo, draft.name, toBeat, variant) };
}
