import { Keyboard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Button } from "./button";
import { lazyDialog } from "./lazy-dialog";
import { FIELD, type Shortcut, TAB_KEYS, useShortcuts } from "./use-shortcuts";

const KeysDialog = lazyDialog(async () => (await import("./keys-dialog")).KeysDialog);

const LEAVE_KEY = { keys: ["Esc"], does: "Leave a field, so that these keys work again" };

interface Props {
  shortcuts: readonly Shortcut[];
  /** Keys that a part of the screen handles itself. They are only listed. */
  others?: readonly Omit<Shortcut, "run">[];
}

function leaveField({ target }: KeyboardEvent): void {
  if (target instanceof HTMLElement && target.matches(FIELD) && !target.closest("[role=dialog]"))
    target.blur();
}

/** A screen's shortcuts, and the button that lists them. */
export function Keys({ shortcuts, others = [] }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const help = { keys: ["?"], does: "List the keys", run: () => setOpen(true) };
  useShortcuts([...shortcuts, help]);
  useHotkeys("escape", leaveField, { enableOnFormTags: true });
  return (
    <>
      <Button look="quiet" icon={Keyboard} title="Keys (?)" onClick={help.run} />
      {isOpen && (
        <KeysDialog
          listed={[...shortcuts, ...others, TAB_KEYS, LEAVE_KEY, help]}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
