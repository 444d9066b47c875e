import clsx from "clsx";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { type Figure, figureParts, MEASURES, measuredValue } from "@/lib/monitor/scoreboard/measures";
import type { Scoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { tallyOf, WeekChart } from "./week-chart";

const CHECKS: Figure = {
  title: "Checks",
  meaning: "Runs that had something to judge. A dotted line marks where a version went live.",
  unit: "count",
  read: ({ checks }) => checks,
};

/** A chart for each measure, under its figure for the latest week that had a check. */
export function MeasureCards({ board, version }: { board: Scoreboard; version: number | null }): ReactNode {
  const charts = [
    { measure: CHECKS, limit: undefined },
    ...MEASURES.map((measure) => ({ measure, limit: board.release?.limits?.[measure.limit] })),
  ];
  const latest = board.weeks.findLast((week) => tallyOf(week, version)?.checks);
  const tally = latest && tallyOf(latest, version);
  return (
    <div className="grid gap-3 md:grid-cols-2 xl:grid-cols-4">
      {charts.map(({ measure, limit }, index) => (
        <Card
          key={measure.title}
          aria-label={measure.title}
          className={clsx("flex flex-col p-3", index < 2 && "xl:col-span-2")}
        >
          <div className="flex items-baseline gap-1.5">
            <h2 className="mr-auto font-semibold">{measure.title}</h2>
            {tally && measuredValue(measure, tally) !== null && (
              <>
                <span className="text-base font-semibold tabular-nums">{figureParts(measure, tally)[0]}</span>
                <span className="text-xs text-muted">in {latest.week.slice(5)}</span>
              </>
            )}
          </div>
          <p className="mb-auto pb-1 text-xs text-muted">{measure.meaning}</p>
          <WeekChart measure={measure} weeks={board.weeks} version={version} limit={limit} />
        </Card>
      ))}
    </div>
  );
}
