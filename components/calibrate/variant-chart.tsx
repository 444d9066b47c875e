import clsx from "clsx";
import { type ReactNode, useCallback, useState } from "react";
import { Distribution, PLOT } from "@/components/charts/distribution";
import { ThresholdLine } from "@/components/charts/threshold-line";
import { TextButton } from "@/components/ui/button";
import { countMistakes } from "@/lib/base/stats/figures";
import { describeSuggestion } from "@/lib/base/stats/suggest-threshold";
import { formatCount, formatScore, formatThreshold, plural } from "@/lib/base/text/format";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { VariantFigures } from "@/lib/tuning/calibrate";
import type { ListKind, Selection } from "@/lib/tuning/select-cases";
import { FigureRow } from "./figure-row";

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

function Suggested({
  figures,
  target,
  threshold,
  onThreshold,
}: Pick<Props, "figures" | "onThreshold"> & Pick<Rubric, "target"> & { threshold: number }): ReactNode {
  const { suggestion, from, isLive } = figures;
  if (!suggestion) return null;
  const isInUse = threshold === suggestion.threshold;
  // With no threshold of its own a variant follows the suggestion, unless the live version's would take over.
  const use = () => onThreshold(from === "variant" && !isLive ? undefined : suggestion.threshold);
  return (
    <p className="ml-auto" title={describeSuggestion(suggestion, target)}>
      Suggested threshold {formatThreshold(suggestion.threshold)}
      {isInUse ? ", in use" : from === "live" && "; the live one is in use"}.{" "}
      {!isInUse && <TextButton onClick={use}>Use it</TextButton>}
    </p>
  );
}

export function VariantChart({
  figures,
  rubric,
  earlierAuc,
  overlay,
  onThreshold,
  onList,
}: Props): ReactNode {
  const { id, scores, suggestion, unscored, errors, cut, mutants } = figures;
  const { passWhen, target } = rubric;
  const [dragged, setDragged] = useState<number>();
  const threshold = dragged ?? figures.threshold;
  const mistakes = countMistakes(scores, { passWhen, threshold });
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
      <FigureRow
        figures={figures}
        mistakes={mistakes}
        earlierAuc={earlierAuc}
        onList={(kind) => list(kind)()}
      />

      <div className="relative mt-6 max-h-64 min-h-39 grow">
        <div className={clsx("absolute inset-0", overlay && "opacity-30")}>
          <Distribution scores={scores} mutants={mutants.scores} height="100%" onPick={listBin} />
        </div>
        {hasScores && (
          <ThresholdLine
            threshold={threshold}
            passWhen={passWhen}
            suggested={suggestion?.threshold}
            control={
              figures.kind === "pattern"
                ? undefined
                : { label: `Threshold of ${id}`, onDrag: setDragged, onSet }
            }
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

      <div className="mt-1 flex flex-wrap gap-x-3 gap-y-1 pl-9.5 text-xs text-muted">
        <button type="button" className="font-medium text-good hover:underline" onClick={list("pass")}>
          ▲ {formatCount(scores.good.length)} good
        </button>
        <button type="button" className="font-medium text-bad hover:underline" onClick={list("fail")}>
          ▼ {formatCount(scores.bad.length)} bad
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
        {hasScores && <span>The shaded side fails.</span>}
        <Suggested figures={figures} target={target} threshold={threshold} onThreshold={onThreshold} />
      </div>
    </div>
  );
}
