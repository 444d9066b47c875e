import type { ReactNode } from "react";
import { WeightsView } from "@/components/cases/weights-view";
import { TextButton } from "@/components/ui/button";
import { plural } from "@/lib/base/text/format";
import type { Learned } from "@/lib/rubrics/learned-schema";
import type { ModelSummary } from "@/lib/scoring/computed-variants";

const FEATURES_SHOWN = 7;

interface Props {
  learned: Learned;
  /** Absent until the variant is saved. */
  summary?: ModelSummary;
  passWhen: boolean;
  onStrike: (feature: string, isStruck: boolean) => void;
}

export function LearnedEditor({ learned: { without = [] }, summary, passWhen, onStrike }: Props): ReactNode {
  const fitted = summary?.needs ? undefined : summary;
  return (
    <div className="flex flex-col gap-2 px-1.5">
      <p className="text-muted">
        {fitted
          ? `Learned from ${plural(fitted.cases, "label")}, and refitted with each new one. The chart scores each case by a model that never saw it.`
          : "A small model that learns from your labels which words good and bad cases hold. It needs no judge."}
      </p>
      {fitted && (
        <WeightsView
          weights={[fitted.up, fitted.down].flatMap((side) => side.slice(0, FEATURES_SHOWN))}
          passWhen={passWhen}
          onStrike={(feature) => onStrike(feature, true)}
        />
      )}
      <ul className="flex flex-wrap gap-x-3 text-xs empty:hidden">
        {fitted?.leansOn.map((way) => (
          <li key={way}>
            <TextButton onClick={() => onStrike(way, true)}>Strike out {way}</TextButton>
          </li>
        ))}
        {without.map((feature) => (
          <li key={feature}>
            <s className="font-mono wrap-anywhere">{feature}</s>{" "}
            <TextButton aria-label={`Put back ${feature}`} onClick={() => onStrike(feature, false)}>
              Put back
            </TextButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
