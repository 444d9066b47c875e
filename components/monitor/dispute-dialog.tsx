import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { Field, Textarea } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { useTyped } from "@/components/ui/kept";
import { Notice } from "@/components/ui/notice";
import type { ListedVerdict } from "@/lib/monitor/verdicts/verdicts-view";

export function DisputeDialog({ row, onClose }: { row: ListedVerdict; onClose: () => void }): ReactNode {
  const router = useRouter();
  const base = rubricPath(row.rubric);
  const [why = "", setWhy] = useTyped<string>(`dispute ${row.id}`);
  const dispute = useSend("POST", "/rubrics/[name]/disputes", { name: row.rubric });
  function onSuccess(): void {
    setWhy(undefined);
    router.push(`${base}/monitor/disputes`);
  }
  return (
    <FormDialog
      title={row.verdict === "pass" ? "This should not have passed" : "We do it this way on purpose"}
      action={row.isDisputed ? "Start the dispute over" : "Record the dispute"}
      status={dispute}
      onSubmit={() => dispute.mutate({ id: row.id, why }, { onSuccess })}
      onClose={onClose}
    >
      {row.isDisputed && (
        <Notice tone="warn">
          This verdict is disputed already. Another dispute replaces that one’s reason, and waits to be
          confirmed again.
        </Notice>
      )}
      <Field
        label="Why"
        hint="Name the helper or folder that the wording does not know. A dispute changes no verdict until a new version is published."
      >
        <Textarea
          data-autofocus
          required
          rows={3}
          value={why}
          onChange={(event) => setWhy(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
