import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field, Textarea } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import type { VerdictRow } from "@/lib/monitor/log-line";

export function DisputeDialog({ row, onClose }: { row: VerdictRow; onClose: () => void }): ReactNode {
  const router = useRouter();
  const base = rubricPath(row.rubric);
  const [why, setWhy] = useState("");
  const dispute = useSend<unknown, { id: string; why: string }>("POST", `${base}/disputes`);
  return (
    <Dialog
      title={row.verdict === "pass" ? "This should not have passed" : "We do it this way on purpose"}
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          dispute.mutate({ id: row.id, why }, { onSuccess: () => router.push(`${base}/monitor/disputes`) });
        }}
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
        <ErrorNotice error={dispute.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit" disabled={dispute.isPending}>
            Record the dispute
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
