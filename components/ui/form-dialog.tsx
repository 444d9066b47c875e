import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { askFirst } from "./ask";
import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";
import { ErrorNotice } from "./notice";
import { useUnsaved } from "./use-unsaved";

interface Props {
  title: string;
  /** What the button that submits it says. */
  action: string;
  /** How the submission stands. */
  status?: { error: Error | null; isPending?: boolean };
  canSubmit?: boolean;
  /** For a long form whose text is kept nowhere: Esc asks before it throws that away. */
  asksToDiscard?: boolean;
  /** Shown beside the form, which then takes the height of the window. */
  aside?: ReactNode;
  onSubmit: (form: FormData) => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  action,
  status,
  canSubmit = true,
  asksToDiscard = false,
  aside,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const { isUnsaved, onInput } = useUnsaved();
  async function dismiss(): Promise<void> {
    const lines = [`What you changed in ${title} is not saved.`];
    if (!isUnsaved || (await askFirst({ title: "Discard your changes?", lines, action: "Discard" })))
      onClose();
  }
  return (
    <Dialog title={title} shape={aside ? "sheet" : "form"} onClose={dismiss}>
      <form
        onInput={asksToDiscard ? onInput : undefined}
        className={clsx("flex flex-col", aside ? "w-124 shrink-0 border-r *:p-4" : "gap-4")}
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
        <div className={clsx("flex flex-col gap-4", aside && "flex-1 overflow-auto border-b *:shrink-0")}>
          {children}
          <ErrorNotice error={status?.error ?? null} />
        </div>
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
      {aside}
    </Dialog>
  );
}
