import type { ReactNode } from "react";
import { describeRate } from "@/lib/base/stats/bounds";
import type { ChallengeEvidence } from "@/lib/rubrics/version-schema";
import { namedCounts } from "@/lib/tuning/challenge/challenge-figures";

export function RefutationTable({
  caption,
  evidence,
}: {
  caption: string;
  evidence: ChallengeEvidence;
}): ReactNode {
  return (
    <table className="w-full tabular-nums">
      <caption className="pb-1 text-left text-xs text-muted">{caption}, with 95% ranges</caption>
      <tbody>
        {namedCounts(evidence).map(([name, { count, of }]) => (
          <tr key={name} className="border-t">
            <th scope="row" className="py-1 text-left font-normal">
              {name}
            </th>
            <td className="text-right font-medium">{describeRate(count, of)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
