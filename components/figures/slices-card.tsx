import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Aside, FigureCard, TableArea } from "@/components/ui/figure-card";
import { Segments } from "@/components/ui/segments";
import { Table } from "@/components/ui/table";
import type { Slices } from "@/lib/tuning/figures/slices";
import { RESULTS_HEAD, resultCells } from "./result-cells";

const NAMES = { folder: "Folder", origin: "Origin", source: "Label source" };
const KINDS = Object.keys(NAMES) as (keyof Slices)[];

export function SlicesCard({ slices }: { slices: Slices }): ReactNode {
  const [by, setBy] = useQueryState("slice", parseAsStringLiteral(KINDS).withDefault("folder"));
  return (
    <FigureCard
      title="Where it goes wrong"
      method="95% intervals, each on its own: they are not corrected for the number of slices."
      actions={
        <Segments
          label="Slice by"
          value={by}
          options={KINDS.map((kind) => [kind, NAMES[kind]])}
          onChange={setBy}
        />
      }
    >
      <TableArea label="Slices">
        <Table
          head={[NAMES[by], ...RESULTS_HEAD]}
          rows={slices[by].map((slice) => ({ key: slice.name, cells: [slice.name, ...resultCells(slice)] }))}
        />
      </TableArea>
      <Aside>
        Among many small slices, one looks bad by chance. Take it as a place to look, and mind its range.
      </Aside>
    </FigureCard>
  );
}
