import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Aside, TableArea } from "@/components/ui/figure-card";
import { Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/text/format";
import { HOW_TO_READ, rowsOf } from "@/lib/monitor/scoreboard/describe";
import { figureParts, MEASURES } from "@/lib/monitor/scoreboard/measures";
import type { Week } from "@/lib/monitor/scoreboard/read-scoreboard";

function Cell({ lines: [first, ...rest] }: { lines: (string | undefined)[] }): ReactNode {
  return (
    <>
      {first}
      <div className="text-xs whitespace-pre text-muted">{rest.join("\n")}</div>
    </>
  );
}

export function WeekTable({ weeks, version }: { weeks: Week[]; version: number | null }): ReactNode {
  const rows = rowsOf(weeks)
    .filter((row) => version === null || row.version === version)
    .map((row) => ({
      key: `${row.week} ${row.version}`,
      cells: [
        <Cell key="week" lines={[row.week, ...row.remarks]} />,
        row.version === null ? "–" : `v${row.version}`,
        formatCount(row.tally.checks),
        ...MEASURES.map((measure) => <Cell key={measure.limit} lines={figureParts(measure, row.tally)} />),
      ],
    }));
  return (
    <Card className="flex flex-col gap-2 p-3">
      <TableArea label="Week by week">
        <Table head={["Week", "Version", "Checks", ...MEASURES.map(({ title }) => title)]} rows={rows} />
      </TableArea>
      <Aside>{HOW_TO_READ}</Aside>
    </Card>
  );
}
