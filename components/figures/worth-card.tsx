import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/fields";
import { Aside, FigureCard, TableArea } from "@/components/ui/figure-card";
import { fromPercent, toPercent } from "@/components/ui/percent";
import { Table } from "@/components/ui/table";
import { formatPercent } from "@/lib/base/text/format";
import { describeWorth, precisionText } from "@/lib/tuning/figures/describe";
import type { RejectionWorth } from "@/lib/tuning/figures/worth";
import type { Addressed } from "./use-figures";

const KINDS = [
  ["badRate", "are bad"],
  ["observedRate", "get rejected"],
] as const;

function RateForm({ address, go }: Addressed): ReactNode {
  const given = address.badRate ?? address.observedRate;
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>(
    address.observedRate === null ? "badRate" : "observedRate",
  );
  const [percent, setPercent] = useState(given === null ? "" : String(toPercent(given)));

  function apply(event: FormEvent): void {
    event.preventDefault();
    void go({
      badRate: null,
      observedRate: null,
      [kind]: percent === "" ? null : fromPercent(percent),
    });
  }
  return (
    <form onSubmit={apply} className="flex flex-wrap items-center gap-2">
      <Input
        aria-label="Percent of real cases"
        type="number"
        min={0}
        max={100}
        step="any"
        className="w-18"
        value={percent}
        onChange={(event) => setPercent(event.target.value)}
      />
      % of real cases
      <Select aria-label="What that share is" value={kind} options={KINDS} onChange={setKind} />
      <Button type="submit">Use this rate</Button>
    </form>
  );
}

export function WorthCard({ worth, ...addressed }: Addressed & { worth: RejectionWorth | null }): ReactNode {
  const [finding, source] = worth
    ? describeWorth(worth)
    : ["This takes a good case and a bad one that is not a mutant.", "Label and score some."];
  return (
    <FigureCard
      title="What a rejection is worth"
      method="Positive predictive value. An observed rate is corrected by Rogan-Gladen. Ranges join Clopper-Pearson intervals by Bonferroni, and are at least 95% sure."
    >
      <p>{finding}</p>
      <Aside>{source}</Aside>
      {worth && (
        <>
          <RateForm {...addressed} />
          <TableArea label="At other rates">
            <Table
              head={["If this many are bad", "A rejection is right"]}
              rows={worth.examples.map((example) => ({
                key: String(example.badRate),
                cells: [formatPercent(example.badRate), precisionText(example)],
              }))}
            />
          </TableArea>
        </>
      )}
    </FigureCard>
  );
}
