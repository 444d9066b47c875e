import { Keyboard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Kbd } from "./badge";
import { Button } from "./button";
import { Dialog } from "./dialog";

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, so that they follow the keyboard's layout. */
  keys: string[];
  does: string;
  run: () => void;
  /** Whether holding the key down repeats it. */
  repeats?: boolean;
}

const SYMBOLS: Record<string, string> = { ArrowDown: "↓", ArrowUp: "↑", ArrowLeft: "←", ArrowRight: "→" };

/** Keys rest while a field has focus, and while a dialog is open unless they are its own. */
export function useShortcuts(shortcuts: readonly Shortcut[], { inDialog = false } = {}): void {
  useHotkeys("*", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!inDialog && document.querySelector("[role=dialog]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
    if (!shortcut || (event.repeat && !shortcut.repeats)) return;
    event.preventDefault();
    shortcut.run();
  });
}

interface KeysProps {
  shortcuts: readonly Shortcut[];
  /** Keys that a part of the screen handles itself. They are only listed. */
  others?: readonly Omit<Shortcut, "run">[];
}

/** A screen's shortcuts, and the button that lists them. */
export function Keys({ shortcuts, others = [] }: KeysProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const all = [...shortcuts, { keys: ["?"], does: "List the keys", run: () => setOpen(true) }];
  useShortcuts(all);
  return (
    <>
      <Button look="quiet" icon={Keyboard} title="Keys (?)" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Keys" onClose={() => setOpen(false)}>
          <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2">
            {[...others, ...all].map(({ keys, does }) => (
              <div key={does} className="contents">
                <dt className="flex items-center gap-1">
                  {keys.map((key) => (
                    <Kbd key={key}>{SYMBOLS[key] ?? (key.length === 1 ? key.toUpperCase() : key)}</Kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
