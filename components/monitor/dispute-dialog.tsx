import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { tell } from "@/components/ui/ask";
import { Checkbox, Field, Textarea } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { useTyped } from "@/components/ui/kept";
import { Notice } from "@/components/ui/notice";
import type { ListedVerdict } from "@/lib/monitor/verdicts/verdicts-view";

export function DisputeDialog({ row, onClose }: { row: ListedVerdict; onClose: () => void }): ReactNode {
  const router = useRouter();
  const base = rubricPath(row.rubric);
  const [why = "", setWhy] = useTyped<string>(`dispute ${row.id}`);
  const dispute = useSend("POST", "/rubrics/[name]/disputes", { name: row.rubric });
  const waiver = useSend("POST", "/rubrics/[name]/waivers", { name: row.rubric });
  const [waives, setWaives] = useState(false);
  const chosen = waives ? waiver : dispute;
  function onSuccess(): void {
    if (waives) tell("The waiver is staged for your reviewer. Commit again.");
    setWhy(undefined);
    router.push(`${base}/monitor/disputes`);
  }
  return (
    <FormDialog
      title={row.verdict === "pass" ? "This should not have passed" : "We do it this way on purpose"}
      action={waives ? "Waive and dispute" : row.isDisputed ? "Start the dispute over" : "Record the dispute"}
      status={chosen}
      onSubmit={() => chosen.mutate({ id: row.id, why }, { onSuccess })}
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
        hint="Name the helper or folder that the check does not know. A dispute alone changes no verdict until a new version is published."
      >
        <Textarea
          data-autofocus
          required
          rows={3}
          value={why}
          onChange={(event) => setWhy(event.target.value)}
        />
      </Field>
      {row.isWaivable && (
        <Checkbox checked={waives} onChange={setWaives}>
          Also waive it: let this exact code through now, by a staged line that a reviewer sees
        </Checkbox>
      )}
    </FormDialog>
  );
}
