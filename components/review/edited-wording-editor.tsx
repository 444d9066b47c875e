import type { ReactNode } from "react";
import { ContextPicker } from "@/components/draft/context-picker";
import { WordingEditor } from "@/components/draft/wording-editor";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Warnings } from "@/components/ui/notice";
import { type Question, withoutBlankLines } from "@/lib/judges/question";
import { negationWarnings } from "@/lib/tuning/negations";
import type { RubricView } from "@/lib/tuning/rubric-view";
import type { EditedWording } from "./use-edited-wording";

interface Props {
  editedWording: EditedWording;
  view: RubricView;
  onKeep: (question: Question) => void;
}

export function EditedWordingEditor({ editedWording, view, onKeep }: Props): ReactNode {
  const { question } = editedWording;

  if (!question) return null;
  return (
    <section aria-label="Edited wording" className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <Button title="Scores this case alone" onClick={() => editedWording.score()}>
          Rescore <Kbd>Ctrl ↵</Kbd>
        </Button>
        <Button look="primary" onClick={() => onKeep(withoutBlankLines(question))}>
          Keep and score all
        </Button>
        <Button look="quiet" onClick={() => editedWording.edit(null)}>
          Discard
        </Button>
      </div>
      <ErrorNotice error={editedWording.error} />
      <div className="rounded-md border bg-surface p-2">
        <WordingEditor
          question={question}
          onChange={(fields) => editedWording.edit({ ...question, ...fields })}
          onLeave={() => editedWording.score()}
          onSubmit={() => editedWording.score()}
        >
          <ContextPicker
            subject={view.rubric.subject}
            chosen={question.context}
            onChange={(context) => editedWording.score({ ...question, context })}
          />
        </WordingEditor>
      </div>
      <Warnings of={negationWarnings(view.judge, question)} />
      <p className="text-xs text-muted">
        One case proves little. Keeping the edit adds it as a new variant, and shows what else it fixes and
        breaks.
      </p>
    </section>
  );
}
