import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";
import { ErrorNotice } from "./notice";

interface Props {
  title: string;
  /** What the button that submits it says. */
  action: string;
  /** How the submission stands. */
  status?: { error: Error | null; isPending?: boolean };
  canSubmit?: boolean;
  onSubmit: (form: FormData) => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  action,
  status,
  canSubmit = true,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="flex flex-col gap-4"
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          event.currentTarget.querySelector<HTMLElement>("[type=submit]")?.click();
        }}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(new FormData(event.currentTarget));
        }}
      >
        {children}
        <ErrorNotice error={status?.error ?? null} />
        <DialogActions>
          {status?.isPending && (
            <span role="status" className="mr-auto flex items-center gap-2 text-muted">
              <LoaderCircle size={14} aria-hidden className="animate-spin" /> Working…
            </span>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit" disabled={status?.isPending || !canSubmit}>
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
