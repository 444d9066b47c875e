import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Run } from "@/components/runs/use-run";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { Aside, FigureCard, TableArea } from "@/components/ui/figure-card";
import { Table } from "@/components/ui/table";
import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import type { JudgeComparison } from "@/lib/tuning/figures/compare-judges";
import { costText, describeJudges, latencyText, pText } from "@/lib/tuning/figures/describe";
import { RESULTS_HEAD, resultCells } from "./result-cells";

interface Props {
  judges: JudgeComparison;
  choices: string[];
  run: Run;
  onChoose: (judge: string) => void;
}

export function JudgesCard({ judges, choices, run, onChoose }: Props): ReactNode {
  const { own, other, challenge, variant } = judges;
  const both = Object.entries({ own, other });
  const test = challenge
    ? ` Exact McNemar: ${pText(challenge.p)}. Cohen’s kappa of the verdicts: ${formatScore(challenge.kappa)}.`
    : "";
  return (
    <FigureCard
      title="Under another judge"
      method={`Time is a moving average of this machine’s latest requests. Cost is estimated from the length of the cases.${test}`}
      actions={<Select aria-label="Other judge" value={other.name} options={choices} onChange={onChoose} />}
    >
      <TableArea label="Judges">
        <Table
          head={["Judge", "Threshold", ...RESULTS_HEAD, "A request takes", "1,000 cases cost"]}
          rows={both.map(([key, judge]) => ({
            key,
            cells: [
              <div key="name">
                <span className="font-medium">{judge.name}</span>
                <div title={judge.model ?? undefined} className="max-w-56 truncate text-xs text-muted">
                  {judge.model}
                </div>
              </div>,
              judge.threshold === null ? "–" : formatThreshold(judge.threshold),
              ...resultCells(judge),
              latencyText(judge),
              costText(judge),
            ],
          }))}
        />
      </TableArea>
      <p>{describeJudges(judges)}</p>
      {both.map(
        ([key, { name, url, remaining }]) =>
          remaining.scores > 0 && (
            <div key={key} className="flex flex-wrap items-center gap-2">
              <Button
                icon={Play}
                disabled={run.status?.isRunning}
                onClick={() => run.start([variant], { judge: name })}
              >
                Score under {name}
              </Button>
              <Aside>
                {describeEstimate(remaining)}.{" "}
                {url ? `The cases' code goes to ${url}.` : "The code stays on this machine."}
              </Aside>
            </div>
          ),
      )}
    </FigureCard>
  );
}
