import type { ReactNode } from "react";
import { ScrollRegion } from "@/components/ui/scroll-region";
import { Table } from "@/components/ui/table";
import { plural } from "@/lib/base/text/format";
import type { FileOutline } from "@/lib/importers/files/read-table";

export function FileRows({ name, outline }: { name: string; outline: FileOutline }): ReactNode {
  const { columns, firstRows, rowCount } = outline;
  const rows = firstRows.map(({ where, cells }) => ({
    key: where,
    cells: cells.map((cell, at) => (
      <div key={columns[at]} title={cell} className="max-w-32 truncate font-mono text-xs">
        {cell}
      </div>
    )),
  }));
  return (
    <div className="flex flex-col gap-1">
      <p className="text-xs text-muted wrap-anywhere">
        {name}: {plural(rowCount, "row")}, {plural(columns.length, "column")}
      </p>
      <ScrollRegion label="First rows" className="overflow-x-auto rounded-md border whitespace-nowrap">
        <Table head={columns} rows={rows} />
      </ScrollRegion>
    </div>
  );
}
