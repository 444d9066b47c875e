import type { ReactNode } from "react";
import { useApi, useSend } from "@/components/api/use-api";
import { Field, Textarea } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { useTyped } from "@/components/ui/kept";
import { Term } from "@/components/ui/term";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { editedFieldOf } from "@/lib/subjects/kinds";

interface Props {
  row: CaseRow;
  chosenByScore: boolean;
  onSaved: () => void;
  onClose: () => void;
}

export function EditCaseDialog({ row, chosenByScore, onSaved, onClose }: Props): ReactNode {
  const state = useApi("/sets/[name]/case", { name: row.set, query: { id: row.id } }).data?.state ?? {};
  const [text = state[editedFieldOf(state)] ?? "", setText] = useTyped<string>(`copy ${row.id}`);
  const save = useSend("POST", "/sets/[name]/edited", { name: row.set });
  function onSuccess(): void {
    setText(undefined);
    onSaved();
  }
  return (
    <FormDialog
      title="Edit into a bad case"
      action="Save as bad"
      status={save}
      onSubmit={() => save.mutate({ case: row.id, text, chosenByScore }, { onSuccess })}
      onClose={onClose}
    >
      <p>
        Break the rule as someone really might, and change nothing else. The original is labelled good, and
        your copy is kept as a <Term of="mutant" />.
        {row.split === "holdout" &&
          " This case is in the holdout, so the copy will test the check, and not teach it."}
      </p>
      <Field label="The bad copy">
        <Textarea
          rows={Math.min(20, text.split("\n").length + 3)}
          wrap="off"
          className="font-mono text-xs leading-5"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
