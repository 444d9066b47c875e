import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { Mode, Version } from "@/lib/rubrics/version-schema";

const MODES = [
  ["shadow", "shadow: only logs"],
  ["warn", "warn: prints and lets through"],
  ["enforce", "enforce: rejects"],
] as const;

const MERGE_MODES = [
  ["shadow", "shadow: only logs"],
  ["warn", "warn: asks for review"],
  ["enforce", "enforce: asks for review"],
] as const;

export function ModeSelect({
  rubricRole,
  ...props
}: {
  /** Given by `Field`. */
  id?: string;
  rubricRole: Version["role"];
  value: Mode;
  onChange: (mode: Mode) => void;
}): ReactNode {
  return <Select options={rubricRole === "merge" ? MERGE_MODES : MODES} {...props} />;
}
