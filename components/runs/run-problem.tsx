import type { ReactNode } from "react";
import { Notice, Warnings } from "@/components/ui/notice";
import type { Run } from "./use-run";

interface Props {
  run: Run;
  /** What the judge failed on in any earlier run, as `describeFailures` says it. */
  failures: readonly string[];
}

export function RunProblem({ run, failures }: Props): ReactNode {
  if (run.error) return <Notice tone="error">{run.error}</Notice>;
  return !run.status?.isRunning && <Warnings of={failures} />;
}
