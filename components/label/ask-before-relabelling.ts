import { askFirst } from "@/components/ui/ask";
import type { Label } from "@/lib/base/files/label-schema";
import { plural } from "@/lib/base/text/format";

interface Standing {
  personLabel: Label | null;
  pinned?: boolean;
}

/** True at once, unless a pin would be dropped, or one key would overturn people's labels among several cases. */
export function askBeforeRelabelling(
  rows: readonly Standing[],
  label: Label | null,
): true | Promise<boolean> {
  const changed = rows.filter(({ personLabel }) => personLabel !== null && personLabel !== label);
  const pins = changed.filter(({ pinned }) => pinned).length;
  if (pins === 0 && (rows.length === 1 || changed.length === 0)) return true;
  const verb = label ? "flips" : "clears";
  return askFirst({
    title:
      rows.length === 1
        ? "Change the label of a pinned case?"
        : `${label ? "Label" : "Clear"} ${plural(rows.length, "case")}?`,
    lines: [
      `This ${verb} ${plural(changed.length, "label")} that a person gave${pins > 0 ? `, and drops ${plural(pins, "pin")}` : ""}.`,
      ...(pins > 0
        ? [
            "A pin, which a confirmed dispute also gives, stops a version that gets the case wrong from being published.",
          ]
        : []),
      "Undo takes it back.",
    ],
    action: label ? `Label ${label === "pass" ? "good" : "bad"}` : "Clear",
  });
}
