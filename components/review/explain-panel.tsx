import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Warnings } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { useShortcuts } from "@/components/ui/use-shortcuts";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import { negationWarnings } from "@/lib/tuning/negations";
import { ExplanationView } from "./explanation-view";
import type { PanelProps } from "./panel-props";
import { useExplanation } from "./use-explanation";

export const EXPLAIN_KEY = { keys: ["x"], does: "Run the tests of the Explain panel" };

export function ExplainPanel(props: PanelProps): ReactNode {
  const { view, caseId, wording, onTry } = props;
  const { found, estimate, isRunning, progress, error, start, cancel } = useExplanation(props);
  useShortcuts([{ ...EXPLAIN_KEY, run: start }]);
  const label = view.rows.find(({ id }) => id === caseId)?.label ?? null;
  const download = progress?.download;
  return (
    <div className="flex flex-col gap-3">
      <ErrorNotice error={error} />
      {found && <ExplanationView found={found} label={label} rule={wording.rule} onTry={onTry} />}
      {!found && (
        <p className="text-muted">
          Three tests show what moves this score: the same request again, less of the code, and the wording
          with a few words left out.
        </p>
      )}
      {isRunning ? (
        <Progress done={download?.received} total={download?.total} onCancel={cancel}>
          {download ? "Downloading the model" : "Testing…"}
        </Progress>
      ) : (
        <div className="flex items-center gap-3">
          <Button look={found ? "plain" : "primary"} icon={Play} onClick={start}>
            {found ? "Test again" : "Run the tests"} <Kbd>X</Kbd>
          </Button>
          {estimate && <span className="text-xs text-muted">At most {describeEstimate(estimate)}</span>}
        </div>
      )}
      <Warnings of={negationWarnings(view.judge, wording.question)} />
    </div>
  );
}
