import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Aside, TableArea } from "@/components/ui/figure-card";
import { Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/text/format";
import { HOW_TO_READ, rowsOf } from "@/lib/monitor/scoreboard/describe";
import { figureParts, MEASURES } from "@/lib/monitor/scoreboard/measures";
import type { Week } from "@/lib/monitor/scoreboard/read-scoreboard";

/** The count stays on one line, and what follows it wraps, so that twelve columns fit the page. */
function Cell({ lines: [first, ...rest] }: { lines: (string | undefined)[] }): ReactNode {
  return (
    <>
      {first}
      <div className="text-xs whitespace-pre-line text-muted">{rest.join("\n")}</div>
    </>
  );
}

/** A share goes above its range, which is never split. */
const stacked = (rate: string | undefined) => rate?.replace(", ", "\n").replaceAll(" ", "\u00a0");

export function WeekTable({ weeks, version }: { weeks: Week[]; version: number | null }): ReactNode {
  const rows = rowsOf(weeks)
    .filter((row) => version === null || row.version === version)
    .map((row) => ({
      key: `${row.week} ${row.version}`,
      cells: [
        <Cell key="week" lines={[row.week, ...row.remarks]} />,
        row.version === null ? "–" : `v${row.version}`,
        formatCount(row.tally.checks),
        ...MEASURES.map((measure) => {
          const [count, rate] = figureParts(measure, row.tally);
          return <Cell key={measure.limit} lines={[count, stacked(rate)]} />;
        }),
      ],
    }));
  return (
    <Card className="flex flex-col gap-2 p-3">
      <TableArea label="Week by week">
        <div className="px-1.5 [&_table_td,&_table_th]:px-1.5 [&_td]:align-top">
          <Table head={["Week", "Version", "Checks", ...MEASURES.map(({ title }) => title)]} rows={rows} />
        </div>
      </TableArea>
      <Aside>{HOW_TO_READ}</Aside>
    </Card>
  );
}
