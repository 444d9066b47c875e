import type { ReactNode } from "react";
import type { OpenQuestion } from "./ask";
import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";

export function QuestionDialog({
  question: { title, lines, action, answer },
  onClose,
}: {
  question: OpenQuestion;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      {lines.map((line) => (
        <p key={line} className="wrap-anywhere">
          {line}
        </p>
      ))}
      <DialogActions>
        <Button data-autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button look="primary" onClick={() => answer(true)}>
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
