import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Label, LabelSource } from "@/lib/cases/case-schema";

export const SOURCE_WORDS: Record<LabelSource, string> = {
  person: "by a person",
  file: "from a file",
  revert: "reverted",
  rule: "by rule",
  review: "from its review",
  history: "from history",
  model: "model-labelled",
};

export function LabelBadge({
  label,
  source,
}: {
  label: Label | null;
  source?: LabelSource | null;
}): ReactNode {
  if (label === null) return <Badge>unlabelled</Badge>;
  return (
    <Badge tone={label === "pass" ? "good" : "bad"}>
      {label === "pass" ? "▲ good" : "▼ bad"}
      {source && <span className="font-normal">· {SOURCE_WORDS[source]}</span>}
    </Badge>
  );
}

export function CutBadge(): ReactNode {
  return (
    <Badge tone="warn" title="Too long for the judge, which read only part of it">
      cut
    </Badge>
  );
}
