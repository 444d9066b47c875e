import { describeTwins } from "@/lib/cases/twins";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import type { Tuning } from "../calibrate";
import { describeEmptiedBlocks } from "./emptied-blocks";

/** Why the tune split's figures may say less than they seem to. */
export async function readCautions(
  rubricContext: RubricContext,
  tuning: Tuning,
  recommended: string | null,
): Promise<string[]> {
  return [
    ...describeTwins(rubricContext.cases.filter(({ row }) => row.split === "tune")),
    ...(recommended ? await describeEmptiedBlocks(rubricContext, tuning, recommended) : []),
  ];
}
