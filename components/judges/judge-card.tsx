import type { ReactNode } from "react";
import { useStreamingMutation } from "@/components/api/use-api";
import { useLongWork } from "@/components/api/use-long-work";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { formatCount, formatScore } from "@/lib/base/text/format";
import { EXAM_CAVEAT, EXAM_HEAD, examRow } from "@/lib/doctor/describe-exam";
import type { JudgeTest } from "@/lib/doctor/test-judge";
import type { JudgeSummary } from "@/lib/overview/judges-view";
import { ApprovalNotice } from "./approval-notice";

const KINDS = {
  local: "Embedded. It matches criteria to lines of code, and does not reason.",
  "system-one": "A judge model that answers several questions in one request.",
  logprobs: "A chat model, scored by how likely it is to answer yes.",
};

function TestResult({ model, latencyMs, probes }: JudgeTest): ReactNode {
  return (
    <Notice tone="done">
      It answers as {model} in {formatCount(latencyMs)} ms.
      {probes.map(({ skill, passed, whenTrue, whenFalse }) => (
        <p key={skill}>
          {skill}: <strong>{passed ? "yes" : "no"}</strong> ({formatScore(whenTrue)} when true,{" "}
          {formatScore(whenFalse)} when false)
        </p>
      ))}
      <p className="text-muted">Two examples are only a hint. Your labeled set is the measure.</p>
    </Notice>
  );
}

export function JudgeCard({ judge }: { judge: JudgeSummary }): ReactNode {
  const { name, kind, model, url, apiKeyEnv, hasKey, isDefault, usedBy, maxStateChars } = judge;
  const test = useStreamingMutation("/judges/[name]/test", { name });
  const exam = useLongWork("The exam", "/judges/[name]/exam", { name });
  const running = [test, exam].find(({ isPending }) => isPending);
  const facts = [
    `Model ${model}`,
    url ?? "in this process",
    `reads up to ${formatCount(maxStateChars)} characters`,
    usedBy.length > 0 ? `used by ${usedBy.join(", ")}` : "not in use",
  ];
  return (
    <Card aria-label={`Judge ${name}`} className="flex flex-col gap-2 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="font-mono text-base font-semibold">{name}</h3>
        {isDefault && <Badge tone="accent">default</Badge>}
        {apiKeyEnv && (
          <Badge tone={hasKey ? "good" : "warn"}>
            {apiKeyEnv} is {hasKey ? "set" : "not set"}
          </Badge>
        )}
        <span className="mr-auto text-muted">{KINDS[kind]}</span>
        {running ? (
          <RunProgressBar progress={running.progress} onCancel={running.cancel} />
        ) : (
          <>
            <Button title="See that it answers" onClick={() => test.mutate()}>
              Test
            </Button>
            <Button
              title="Measure it on the bundled examples"
              onClick={() => {
                test.reset();
                void exam.start();
              }}
            >
              Exam
            </Button>
          </>
        )}
      </div>
      <p className="text-xs text-muted wrap-anywhere">{facts.join(" · ")}</p>
      {(hasKey !== false || usedBy.length > 0 || test.error || exam.error) && (
        <ApprovalNotice judge={judge} />
      )}
      <ErrorNotice error={test.isIdle ? exam.error : test.error} />
      {test.data && <TestResult {...test.data} />}
      {exam.data && (
        <>
          <Table
            head={EXAM_HEAD}
            rows={exam.data.results.map((result) => ({ key: result.kind, cells: examRow(result) }))}
          />
          <p className="text-xs text-muted wrap-anywhere">
            Answered by {exam.data.model}. {EXAM_CAVEAT}
          </p>
        </>
      )}
    </Card>
  );
}
