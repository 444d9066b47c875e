import type { ReactNode } from "react";
import { formatScore } from "@/lib/base/text/format";
import type { VariantScore } from "@/lib/scoring/scored-subject";
import { WeightsView } from "./weights-view";

interface Props {
  scored: VariantScore;
  passWhen: boolean;
  onStrike?: (feature: string) => void;
}

/** What a learned model's score of one case rests on. */
export function PushesView({ scored: { pushes, finalScore }, passWhen, onStrike }: Props): ReactNode {
  if (!pushes) return null;
  const weights = pushes.map(({ feature, by }) => ({ feature, weight: by }));
  return (
    <section aria-label="What pushes this case" className="flex flex-col gap-2">
      <WeightsView weights={weights} passWhen={passWhen} onStrike={onStrike} />
      {finalScore !== undefined && (
        <p className="text-xs text-muted">
          The score above is from a model that never saw this case. These pushes are from the one that you
          would publish, which did, and gives it {formatScore(finalScore)}.
        </p>
      )}
    </section>
  );
}
