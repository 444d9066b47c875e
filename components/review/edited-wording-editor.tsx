import type { ReactNode } from "react";

import { WordingEditor } from "@/components/draft/wording-editor";

import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Warnings } from "@/components/ui/notice";
import { type Question, withoutBlankLines } from "@/lib/judges/question";
import { negationWarnings } from "@/lib/tuning/negations";
import type { RubricView } from "@/lib/tuning/rubric-view";
import type { Trial } from "./use-edited-wording";

interface Props {
  trial: Trial;
  judge: RubricView["judge"];
  onKeep: (question: Question) => void;
}

export function TrialEditor({ trial, judge, onKeep }: Props): ReactNode {
  const { question } = trial;

  if (!question) return null;
  return (
    <section aria-label="Edited wording" className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <Button title="Scores this case alone" onClick={() => trial.score()}>
          Rescore <Kbd>Ctrl ↵</Kbd>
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
      <Warnings of={negationWarnings(judge, question)} />
      <p className="text-xs text-muted">
        One case proves little. Keeping the edit adds it as a new variant, and shows what else it fixes and
        breaks.
      </p>
    </section>
  );
}
