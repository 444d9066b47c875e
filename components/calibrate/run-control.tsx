import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Progress } from "@/components/ui/progress";
import { describeEstimate } from "@/lib/runs/describe-estimate";
import type { RunProgress } from "@/lib/runs/execute";
import type { Estimate } from "@/lib/runs/plan";
import { formatMegabytes, plural } from "@/lib/text/format";
import type { Run } from "./use-run";

export function RunProgressBar({
  progress,
  onCancel,
}: {
  progress: RunProgress | null;
  onCancel: () => void;
}): ReactNode {
  const { total = 0, scored = 0, errors = 0, download } = progress ?? {};
  if (download) {
    return (
      <Progress done={download.received} total={download.total} onCancel={onCancel}>
        {`Downloading the model: ${formatMegabytes(download.received)}`}
      </Progress>
    );
  }
  return (
    <Progress done={scored + errors} total={total} onCancel={onCancel}>
      {total ? `${scored} of ${total} scored${errors ? `, ${plural(errors, "error")}` : ""}` : "Starting…"}
    </Progress>
  );
}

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
