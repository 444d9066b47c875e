import { useHotkeys } from "react-hotkeys-hook";
import { openQuestion } from "./ask";

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, so that they follow the keyboard's layout. */
  keys: string[];
  does: string;
  run: () => void;
  /** Whether holding the key down repeats it. */
  repeats?: boolean;
}

export const TAB_KEYS = { keys: ["[", "]"], does: "The screen before, or after" };

/** What takes typing. A checkbox and the threshold do not, so keys go on working after a click on one. */
export const FIELD = "textarea, select, input:not([type=checkbox])";

/** Keys rest while a field has focus, and while a dialog is open unless they are its own. */
export function useKeyPress(
  onPress: (event: KeyboardEvent) => void,
  belongsTo: (dialog: Element) => boolean,
): void {
  useHotkeys(
    "*",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (event.target instanceof Element && event.target.matches(FIELD)) return;
      if (openQuestion.get()) return;
      const dialog = document.querySelector("[role=dialog]");
      if (!dialog || belongsTo(dialog)) onPress(event);
    },
    { enableOnFormTags: true },
  );
}

export function useShortcuts(shortcuts: readonly Omit<Shortcut, "does">[], { inDialog = false } = {}): void {
  useKeyPress(
    (event) => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
      if (!shortcut || (event.repeat && !shortcut.repeats)) return;
      event.preventDefault();
      shortcut.run();
    },
    () => inDialog,
  );
}
