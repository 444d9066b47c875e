import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { Mode } from "@/lib/rubrics/version-schema";

const MODES = [
  ["shadow", "shadow: only logs"],
  ["warn", "warn: prints and lets through"],
  ["enforce", "enforce: rejects"],
] as const;

export function ModeSelect(props: {
  id?: string;
  "aria-label"?: string;
  value: Mode;
  onChange: (mode: Mode) => void;
}): ReactNode {
  return <Select options={MODES} {...props} />;
}
