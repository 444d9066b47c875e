import clsx from "clsx";
import { type ReactNode, useCallback, useState } from "react";
import { Distribution, PLOT } from "@/components/charts/distribution";
import { ThresholdLine } from "@/components/charts/threshold-line";
import { TextButton } from "@/components/ui/button";

import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { interval } from "@/lib/stats/bounds";
import { countMistakes } from "@/lib/stats/figures";
import { describeSuggestion } from "@/lib/stats/suggest-threshold";
import { formatPercent, formatScore, formatThreshold, plural } from "@/lib/text/format";
import type { VariantFigures } from "@/lib/tuning/calibrate";
import type { ListKind, Selection } from "./case-selection";

interface Props {
  figures: VariantFigures;
  rubric: Pick<Rubric, "passWhen" | "target">;
  /** The AUC before the wording's last edit. */
  earlierAuc: number | null;
  /** Shown in the middle of the chart, which fades behind it. */
  overlay: ReactNode;
  /** Undefined goes back to the threshold that the workbench picks. */
  onThreshold: (threshold: number | undefined) => void;
  onList: (selection: Selection) => void;
}

interface FigureProps {
  name: string;
  value: string;
  note?: string;
  title: string;
  onClick?: () => void;
}

function Figure({ name, value, note, title, onClick }: FigureProps): ReactNode {
  const Tag = onClick ? "button" : "div";
  return (
    <Tag
      title={title}
      onClick={onClick}
      className={clsx("rounded-md px-2 py-1 text-left tabular-nums", onClick && "hover:bg-raised")}
    >
      <span className="block text-xs text-muted">{name}</span>{" "}
      <span className="text-base font-semibold">{value}</span>{" "}
      <span className="text-xs whitespace-nowrap text-muted">{note}</span>
    </Tag>
  );
}

function mistakeFigure(count: number, of: number): Pick<FigureProps, "value" | "note" | "title"> {
  const title = "Click to list them. The range holds the true rate, 95% sure (Clopper-Pearson).";
  return of === 0
    ? { value: "–", title }
    : { value: `${count} of ${of}`, note: interval(count, of).map(formatPercent).join(" to "), title };
}

export function VariantChart({
  figures,
  rubric,
  earlierAuc,
  overlay,
  onThreshold,
  onList,
}: Props): ReactNode {
  const { id, scores, auc, gap, suggestion, from, unscored, errors, cut, mutants } = figures;
  const { passWhen, target } = rubric;
  const [dragged, setDragged] = useState<number>();
  const threshold = dragged ?? figures.threshold;
  const { falseRejections, misses } = countMistakes(scores, { passWhen, threshold });
  const list = (kind: ListKind) => () => onList({ variant: id, list: kind, bin: null });
  const listBin = useCallback(
    (kind: ListKind, bin: number) => onList({ variant: id, list: kind, bin }),
    [id, onList],
  );
  const hasScores = scores.good.length + scores.bad.length > 0;

  function onSet(value: number): void {
    setDragged(undefined);
    onThreshold(value);
  }

  return (
    <div className="flex min-w-0 flex-col p-3">
      <div className="grid grid-cols-[3fr_3fr_2fr_2fr] gap-1 pl-5.5">
        <Figure
          name="False rejections"
          {...mistakeFigure(falseRejections, scores.good.length)}
          onClick={list("false-rejection")}
        />
        <Figure name="Misses" {...mistakeFigure(misses, scores.bad.length)} onClick={list("miss")} />
        <Figure
          name="AUC"
          value={formatScore(auc)}
          note={earlierAuc === null ? undefined : `was ${formatScore(earlierAuc)}`}
          title="How often a good case is nearer to passing than a bad one: 1 is perfect, 0.5 is chance"
        />
        <Figure
          name="Class gap"
          value={formatScore(gap)}
          note={gap !== null && gap <= 0 ? "overlap" : undefined}
          title="From the best bad case up to the worst good one"
        />
      </div>

      <div className="relative mt-6">
        <div className={clsx(overlay && "opacity-30")}>
          <Distribution scores={scores} mutants={mutants.scores} height={156} onPick={listBin} />
        </div>
        {hasScores && (
          <ThresholdLine
            threshold={threshold}
            passWhen={passWhen}
            suggested={suggestion?.threshold}
            control={{ label: `Threshold of ${id}`, onDrag: setDragged, onSet }}
          />
        )}
        {overlay && (
          <div className="pointer-events-none absolute flex items-center justify-center" style={PLOT}>
            <div className="pointer-events-auto flex flex-col items-center gap-1 rounded-md bg-surface p-2 text-center text-muted">
              {overlay}
            </div>
          </div>
        )}
      </div>

      <div className="mt-1 flex flex-wrap gap-x-3 gap-y-1 pl-7.5 text-xs text-muted">
        <button type="button" className="font-medium text-good hover:underline" onClick={list("pass")}>
          ▲ {scores.good.length} good
        </button>
        <button type="button" className="font-medium text-bad hover:underline" onClick={list("fail")}>
          ▼ {scores.bad.length} bad
        </button>
        {mutants.scores.length > 0 && (
          <button type="button" className="font-medium hover:underline" onClick={list("mutant")}>
            ▽ {plural(mutants.scores.length, "mutant")}:{" "}
            {countMistakes({ good: [], bad: mutants.scores }, { passWhen, threshold }).misses} missed, AUC{" "}
            {formatScore(mutants.auc)}
          </button>
        )}
        {unscored > 0 && (
          <TextButton onClick={list("unscored")}>
            {unscored} not scored{errors > 0 && ` (${plural(errors, "error")})`}
          </TextButton>
        )}
        {cut > 0 && <TextButton onClick={list("cut")}>{cut} cut to fit</TextButton>}
        <span>The shaded side fails.</span>
        {suggestion && (
          <p className="ml-auto" title={describeSuggestion(suggestion, target)}>
            Suggested threshold {formatThreshold(suggestion.threshold)}
            {threshold === suggestion.threshold
              ? ", in use"
              : from === "live"
                ? "; the live one is in use"
                : ""}
            .{" "}
            {threshold !== suggestion.threshold && (
              <TextButton
                onClick={() =>
                  onThreshold(from === "variant" && !figures.isLive ? undefined : suggestion.threshold)
                }
              >
                Use it
              </TextButton>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
