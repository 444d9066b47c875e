"use client";

import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { useApi } from "@/components/api/use-api";
import { SaveProblem } from "@/components/draft/save-problem";
import { NoQuestion } from "@/components/gates/no-question";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Button } from "@/components/ui/button";
import { Card, Column } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { Warnings } from "@/components/ui/notice";
import { chosenThreshold, thresholdUnder } from "@/lib/tuning/own-threshold";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { ChallengeChart } from "./challenge-chart";
import { ChallengeForm } from "./challenge-form";
import { ChallengeRollout } from "./challenge-rollout";
import { RejectionList } from "./rejection-list";
import { useChallenge } from "./use-challenge";

function ChallengeSheet({ view }: { view: RubricView }): ReactNode {
  const editor = useChallenge(view);
  const card = useRef<HTMLElement>(null);
  const { challenge, variants } = editor.draft.rubric;
  const report = challenge && editor.report.data;
  if (variants.length === 0) return <NoQuestion rubric={view.name} />;

  function start(): void {
    flushSync(() => editor.change({}));
    card.current?.querySelector("textarea")?.focus();
  }

  function setThreshold(threshold: number): void {
    editor.change(chosenThreshold(threshold, report?.model ?? null));
    void editor.save();
  }

  return (
    <Column>
      <SaveProblem editor={editor.draft} />
      {challenge ? (
        <Card ref={card} aria-label="Challenge" className="grid lg:grid-cols-2">
          <ChallengeForm view={view} challenge={challenge} editor={editor} />
          {view.rubric.challenge ? (
            <div className="flex min-w-0 flex-col">
              <Loaded query={editor.report}>
                {(loaded) => (
                  <ChallengeChart
                    report={loaded}
                    threshold={thresholdUnder(challenge, loaded.model) ?? loaded.threshold}
                    onThreshold={setThreshold}
                  />
                )}
              </Loaded>
            </div>
          ) : (
            <Empty title="Not scored yet">Write the statement, then score it.</Empty>
          )}
        </Card>
      ) : (
        <Empty
          title="No challenge"
          action={
            <Button look="primary" onClick={start}>
              Write a challenge
            </Button>
          }
        >
          A challenge is a second question, asked only about rejections. At most it turns one into an
          advisory.
        </Empty>
      )}
      {report && <Warnings of={report.warnings} />}
      <ChallengeRollout name={view.name} draft={view.rubric.challenge} />
      {report && <RejectionList rubric={view.name} report={report} />}
    </Column>
  );
}

export function ChallengeScreen(): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]", { name });
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>{(view) => <ChallengeSheet view={view} />}</Loaded>
    </RubricScreen>
  );
}
