import { parseAsStringLiteral, useQueryState } from "nuqs";

const DIALOGS = ["paste", "settings", "publish"] as const;
type Dialog = (typeof DIALOGS)[number] | null;

/** Which of Calibrate's dialogs is open. It is in the address, so that other screens can lead to one. */
export function useDialog(): [Dialog, (dialog: Dialog) => void] {
  const [dialog, setDialog] = useQueryState("open", parseAsStringLiteral(DIALOGS));
  return [dialog, (next) => void setDialog(next)];
}
