import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { WordingEditor } from "@/components/draft/wording-editor";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import { askFirst } from "@/components/ui/ask";
import { Button } from "@/components/ui/button";
import { Checkbox, Field, Select } from "@/components/ui/fields";
import { ErrorNotice, Warnings } from "@/components/ui/notice";
import { type Challenge, hasFileAround } from "@/lib/rubrics/rubric-schema";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import { leavingModel } from "@/lib/tuning/own-threshold";
import type { RubricView } from "@/lib/tuning/rubric-view";
import type { ChallengeEditor } from "./use-challenge";

interface Props {
  view: RubricView;
  challenge: Challenge;
  editor: ChallengeEditor;
}

export function ChallengeForm({ view, challenge, editor }: Props): ReactNode {
  const { scoring } = editor;
  const report = editor.report.data;
  const failures = scoring.data?.failures.map(({ message }) => message) ?? [];

  function set(fields: Partial<Challenge>): void {
    editor.change(fields);
    void editor.save();
  }

  async function remove(): Promise<void> {
    const lines = ["Its wording leaves the draft. Published versions keep theirs."];
    if (
      !challenge.statement ||
      (await askFirst({ title: "Remove the challenge?", lines, action: "Remove it" }))
    )
      editor.remove();
  }

  return (
    <div className="flex min-w-0 flex-col gap-3 p-4 max-lg:border-b lg:border-r">
      <div>
        <h2 className="font-semibold">Challenge</h2>
        <p className="text-muted">Write what is true of the code when its rejection is wrong.</p>
      </div>
      <WordingEditor
        question={challenge}
        onChange={editor.change}
        onLeave={editor.save}
        onSubmit={editor.score}
      />
      <div className="grid grid-cols-2 gap-3">
        <Field label="Judge">
          <Select
            value={challenge.judge ?? ""}
            options={[["", `The rubric's own (${view.judge.name})`], ...view.judges.map(({ name }) => name)]}
            onChange={(judge) =>
              set({ ...leavingModel(challenge, report?.model ?? null), judge: judge || undefined })
            }
          />
        </Field>
        {report && (
          <Field label="Against the rejections of">
            <Select
              value={report.first.variant}
              options={view.rubric.variants.map(({ id }) => id)}
              onChange={editor.chooseVariant}
            />
          </Field>
        )}
      </div>
      {hasFileAround(view.rubric.subject) && (
        <Checkbox
          checked={challenge.context === "file"}
          onChange={(isOn) => set({ context: isOn ? "file" : "subject" })}
        >
          Show the judge the whole file
        </Checkbox>
      )}
      <ErrorNotice error={scoring.error} />
      <Warnings of={[...new Set(failures)]} />
      <div className="mt-auto flex flex-wrap items-center gap-2">
        {scoring.isPending ? (
          <RunProgressBar progress={scoring.progress} onCancel={scoring.cancel} />
        ) : (
          <>
            <Button look="primary" icon={Play} disabled={!challenge.statement.trim()} onClick={editor.score}>
              Score
            </Button>
            <span className="mr-auto text-muted">
              {report &&
                (report.estimate.scores > 0 ? describeEstimate(report.estimate) : "Everything is scored.")}
            </span>
            <Button look="quiet" onClick={remove}>
              Remove
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
