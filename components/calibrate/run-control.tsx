import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import type { Run } from "@/components/runs/use-run";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import type { Estimate } from "@/lib/scoring/estimate";

export function RunControl({
  run,
  estimate,
  onStart,
}: {
  run: Run;
  estimate?: Estimate;
  onStart: () => void;
}): ReactNode {
  if (run.status?.isRunning) return <RunProgressBar progress={run.status.progress} onCancel={run.cancel} />;
  if (!estimate) return null;
  if (estimate.scores === 0)
    return estimate.cached > 0 && <span className="text-muted">Everything is scored.</span>;
  return (
    <>
      <Button look="primary" icon={Play} onClick={onStart}>
        Score all <Kbd>R</Kbd>
      </Button>
      <span className="text-muted">{describeEstimate(estimate)}</span>
    </>
  );
}
