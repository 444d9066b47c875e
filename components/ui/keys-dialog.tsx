import type { ReactNode } from "react";
import { Kbd } from "./badge";
import { Dialog } from "./dialog";
import type { Shortcut } from "./use-shortcuts";

const SYMBOLS: Record<string, string> = {
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageDown: "PgDn",
  PageUp: "PgUp",
};

interface Props {
  listed: readonly Omit<Shortcut, "run">[];
  onClose: () => void;
}

export function KeysDialog({ listed, onClose }: Props): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2">
        {listed.map(({ keys, does }) => (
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
  );
}
