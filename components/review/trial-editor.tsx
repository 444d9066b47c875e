import type { ReactNode } from "react";
import { WordingEditor } from "@/components/calibrate/wording-editor";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { type Question, withoutBlankLines } from "@/lib/rubrics/question";
import type { Trial } from "./use-trial";

export function TrialEditor({
  trial,
  onKeep,
}: {
  trial: Trial;
  onKeep: (question: Question) => void;
}): ReactNode {
  const { question } = trial;
  if (!question) return null;
  return (
    <section aria-label="Edited wording" className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => trial.score()}>
          Rescore this case <Kbd>Ctrl ↵</Kbd>
        </Button>
        <Button look="primary" onClick={() => onKeep(withoutBlankLines(question))}>
          Keep and score all
        </Button>
        <Button look="quiet" onClick={() => trial.edit(null)}>
          Discard
        </Button>
      </div>
      <ErrorNotice error={trial.error} />
      <div className="rounded-md border bg-surface p-2">
        <WordingEditor
          question={question}
          onChange={(fields) => trial.edit({ ...question, ...fields })}
          onLeave={() => trial.score()}
          onSubmit={() => trial.score()}
        />
      </div>
      <p className="text-xs text-muted">
        One case proves little. Keeping the edit adds it as a new variant, and shows what else it fixes and
        breaks.
      </p>
    </section>
  );
}
