import { formatPercent } from "@/lib/base/text/format";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { breaksTarget, countText, errorsOf, shareOf, type Tally } from "@/lib/tuning/advice/tally";

/** Why a tally misses the rubric's floor. Nothing when it meets it, or there is none. The browser imports this. */
export function floorMisses(
  { floor, target }: Pick<Rubric, "floor" | "target">,
  tally: Tally,
  split = "the holdout",
): string[] {
  if (!floor) return [];
  const { caught, isOnMutants } = tally;
  const [does, cap] =
    target.misses === undefined ? ["wrongly blocks", target.falseRejections] : ["misses", target.misses];
  return [
    caught.of === 0 && `${split} has no bad case to catch`,
    caught.of > 0 &&
      shareOf(caught) < floor.catches &&
      `it catches ${countText(caught)}${isOnMutants ? " mutants" : ""} in ${split}, and the floor is ${formatPercent(floor.catches)}`,
    breaksTarget(tally, target) &&
      `it ${does} ${countText(errorsOf(tally, target).capped)} in ${split}, and the target is ${formatPercent(cap ?? 0)}`,
  ].flatMap((reason) => (reason ? `It misses the floor: ${reason}.` : []));
}
