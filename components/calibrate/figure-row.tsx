import clsx from "clsx";
import type { ReactNode } from "react";
import { GLOSSARY } from "@/components/ui/glossary";
import { interval } from "@/lib/base/stats/bounds";
import type { Mistakes } from "@/lib/base/stats/figures";
import { formatCount, formatPercent, formatScore } from "@/lib/base/text/format";
import type { VariantFigures } from "@/lib/tuning/calibrate";
import type { ListKind } from "@/lib/tuning/select-cases";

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
      <span className="block text-xs text-muted underline decoration-dotted underline-offset-2">{name}</span>{" "}
      <span className="mr-1 text-base font-semibold">{value}</span>{" "}
      <span className="text-xs whitespace-nowrap text-muted">{note}</span>
    </Tag>
  );
}

function mistakeFigure(
  word: "false rejection" | "miss",
  count: number,
  of: number,
): Pick<FigureProps, "value" | "note" | "title"> {
  const title = `${GLOSSARY[word]} Click to list them. The range holds the true rate, 95% sure.`;
  if (of === 0) return { value: "–", title };
  const note = interval(count, of).map(formatPercent).join(" to ");
  return { value: `${formatCount(count)} of ${formatCount(of)}`, note, title };
}

interface Props {
  figures: VariantFigures;
  /** At the threshold on screen, which may be in the middle of a drag. */
  mistakes: Mistakes;
  /** The AUC before the wording's last edit. */
  earlierAuc: number | null;
  onList: (kind: ListKind) => void;
}

export function FigureRow({ figures: { scores, ranked }, mistakes, earlierAuc, onList }: Props): ReactNode {
  const { auc, gap, isAgainstMutants } = ranked;
  return (
    <div className="grid grid-cols-[3fr_3fr_2fr_2fr] gap-1 pl-7.5">
      <Figure
        name="False rejections"
        {...mistakeFigure("false rejection", mistakes.falseRejections, scores.good.length)}
        onClick={() => onList("false-rejection")}
      />
      <Figure
        name="Misses"
        {...mistakeFigure("miss", mistakes.misses, scores.bad.length)}
        onClick={() => onList("miss")}
      />
      <Figure
        name={isAgainstMutants ? "AUC, on mutants" : "AUC"}
        value={formatScore(auc)}
        note={earlierAuc === null ? undefined : `was ${formatScore(earlierAuc)}`}
        title={GLOSSARY.AUC}
      />
      <Figure
        name="Class gap"
        value={formatScore(gap)}
        note={gap !== null && gap <= 0 ? "overlap" : undefined}
        title={GLOSSARY["class gap"]}
      />
    </div>
  );
}
