import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Weighed } from "@/lib/rubrics/heaviest-features";

interface Props {
  /** Weights, or what they come to in one case. Above 0 pushes the score up. */
  weights: readonly Weighed[];
  passWhen: boolean;
  onStrike?: (feature: string) => void;
}

function Feature({ feature }: Pick<Weighed, "feature">): ReactNode {
  const [field, ...rest] = feature.split(":");
  return (
    <span className="min-w-0 flex-1 truncate font-mono" title={feature}>
      <span className="text-muted">{field}:</span>
      {rest.join(":")}
    </span>
  );
}

/** What pushes towards passing, beside what pushes towards failing. */
export function WeightsView({ weights, passWhen, onStrike }: Props): ReactNode {
  const heaviest = Math.max(...weights.map(({ weight }) => Math.abs(weight)));
  return (
    <div className="grid grid-cols-2 gap-3 text-xs">
      {[true, false].map((isForPassing) => {
        const heading = isForPassing ? "▲ Towards passing" : "▼ Towards failing";
        const own = weights.filter(
          ({ weight }) => weight !== 0 && (weight > 0 === passWhen) === isForPassing,
        );
        return (
          <div key={heading} className="min-w-0">
            <p className={clsx("pb-0.5 font-medium", isForPassing ? "text-good" : "text-bad")}>{heading}</p>
            <ul aria-label={heading.slice(2)}>
              {own.map(({ feature, weight }) => (
                <li key={feature} className="relative isolate my-px flex h-6 items-center gap-1.5 pl-1.5">
                  <span
                    className={clsx(
                      "absolute inset-y-0 left-0 -z-10 rounded-xs",
                      isForPassing ? "bg-good-soft" : "bg-bad-soft",
                    )}
                    style={{ width: `${(100 * Math.abs(weight)) / heaviest}%` }}
                  />
                  <Feature feature={feature} />
                  <span className={clsx("tabular-nums", !onStrike && "pr-1.5")}>
                    {Math.abs(weight).toFixed(2)}
                  </span>
                  {onStrike && (
                    <button
                      type="button"
                      title={`Strike out ${feature}`}
                      aria-label={`Strike out ${feature}`}
                      className="flex size-6 items-center justify-center rounded text-muted hover:bg-raised hover:text-ink"
                      onClick={() => onStrike(feature)}
                    >
                      <X size={12} aria-hidden />
                    </button>
                  )}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
