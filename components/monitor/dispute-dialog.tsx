import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { Field, Textarea } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import type { VerdictRow } from "@/lib/monitor/verdicts/logged-verdict";

export function DisputeDialog({ row, onClose }: { row: VerdictRow; onClose: () => void }): ReactNode {
  const router = useRouter();
  const base = rubricPath(row.rubric);
  const [why, setWhy] = useState("");
  const dispute = useSend("POST", "/rubrics/[name]/disputes", { name: row.rubric });
  return (
    <FormDialog
      title={row.verdict === "pass" ? "This should not have passed" : "We do it this way on purpose"}
      action="Record the dispute"
      status={dispute}
      onSubmit={() =>
        dispute.mutate({ id: row.id, why }, { onSuccess: () => router.push(`${base}/monitor/disputes`) })
      }
      onClose={onClose}
    >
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
