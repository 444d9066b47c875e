import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { useShortcuts } from "@/components/ui/use-shortcuts";
import { useUndo } from "./use-undo";

export const UNDO_KEY = { keys: ["u"], does: "Undo your last label, note, rule, import or removal" };

/** With its key. */
export function UndoButton({
  set,
  onUndone,
}: {
  set: string | undefined;
  onUndone?: (id: string | undefined) => void;
}): ReactNode {
  const { next, undo } = useUndo(set, onUndone);
  useShortcuts([{ ...UNDO_KEY, run: undo }]);
  return (
    <Button
      icon={Undo2}
      disabled={!next}
      title={next ? `Undo ${next.description}` : undefined}
      onClick={undo}
    >
      Undo <Kbd>U</Kbd>
    </Button>
  );
}
