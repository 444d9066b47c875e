import type { ReactNode } from "react";
import { useSend, useStreamingMutation } from "@/components/api/use-api";
import { ScoredSubjectView } from "@/components/cases/scored-subject-view";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field, Input, Textarea } from "@/components/ui/fields";
import { useTyped } from "@/components/ui/kept";
import { ErrorNotice, Warnings } from "@/components/ui/notice";
import { maskingWarnings } from "@/lib/base/secrets/mask";
import type { PassRule } from "@/lib/base/stats/verdict";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { Paste } from "@/lib/subjects/pasted-states";
import type { RubricView } from "@/lib/tuning/rubric-view";

function SaveAsCase({ rubric, paste, index }: { rubric: string; paste: Paste; index: number }): ReactNode {
  const save = useSend("POST", "/rubrics/[name]/pasted", { name: rubric });
  return (
    <div className="flex items-center gap-2 border-t px-4 py-2">
      <Button look="good" onClick={() => save.mutate({ ...paste, index, label: "pass" })}>
        Save as a good case
      </Button>
      <Button look="bad" onClick={() => save.mutate({ ...paste, index, label: "fail" })}>
        Save as a bad case
      </Button>
      {save.data && (
        <span role="status">
          Saved to {save.data.set} as {save.variables.label === "pass" ? "good" : "bad"}. You have seen its
          score, so it is tuned on and never held out. {maskingWarnings(save.data.masked > 0 && "it")}
        </span>
      )}
      <ErrorNotice error={save.error} />
    </div>
  );
}

/** What to paste for a subject, and what its name is. A message has none. */
function fieldsFor(subject: SubjectKind): { text: string; name?: string } {
  const kind = KINDS[subject];
  const path = "Path (optional; the judge reads it too)";
  if (kind.foundIn === "file") return { text: "Code", name: path };
  return {
    change: { text: "Diff", name: "Title (optional)" },
    commit: { text: "Commit message" },
    file: { text: "Added lines, or a diff", name: path },
  }[kind.per];
}

interface Props {
  view: RubricView;
  leader?: string;
  ruleOf: (variant: string) => PassRule;
  onClose: () => void;
}

export function PasteDialog({ view, leader, ruleOf, onClose }: Props): ReactNode {
  const [text = "", setText] = useTyped<string>(`paste ${view.name}`);
  const [name = "", setName] = useTyped<string>(`paste name ${view.name}`);
  const scoring = useStreamingMutation("/rubrics/[name]/try", { name: view.name });
  const fields = fieldsFor(view.rubric.subject);
  const score = () => scoring.mutate({ text, name });

  return (
    <Dialog shape="wide" title={fields.name ? "Try some code" : "Try a message"} onClose={onClose}>
      <Field label={fields.text}>
        <Textarea
          data-autofocus
          rows={7}
          className="font-mono text-xs"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && score()}
        />
      </Field>
      <div className="grid grid-cols-[1fr_auto] items-end gap-3">
        {fields.name ? (
          <Field label={fields.name}>
            <Input value={name} onChange={(event) => setName(event.target.value)} />
          </Field>
        ) : (
          <span />
        )}
        <DialogActions>
          {scoring.isPending ? (
            <RunProgressBar progress={scoring.progress} onCancel={scoring.cancel} />
          ) : (
            <Button look="primary" onClick={score}>
              Score <Kbd>Ctrl ↵</Kbd>
            </Button>
          )}
        </DialogActions>
      </div>
      <ErrorNotice error={scoring.error} />
      <Warnings of={scoring.data?.[0]?.warnings ?? []} />
      {[...(scoring.data ?? []).entries()].map(([index, subject]) => (
        <Card key={index}>
          <ScoredSubjectView subject={subject} ruleOf={ruleOf} variant={leader} />
          {scoring.variables && <SaveAsCase rubric={view.name} paste={scoring.variables} index={index} />}
        </Card>
      ))}
    </Dialog>
  );
}
