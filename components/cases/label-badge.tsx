import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Label, LabelSource } from "@/lib/cases/case-schema";
import type { CaseRow } from "@/lib/cases/labelled-cases";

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
  suggested,
}: {
  label: Label | null;
  source?: LabelSource | null;
  suggested?: boolean;
}): ReactNode {
  if (label === null) return <Badge>unlabelled</Badge>;
  return (
    <Badge tone={suggested ? "warn" : label === "pass" ? "good" : "bad"}>
      {suggested && "suggested "}
      {label === "pass" ? "▲ good" : "▼ bad"}
      {source && <span className="font-normal">· {SOURCE_WORDS[source]}</span>}
    </Badge>
  );
}

/** A row's label, or else the one on offer. */
export function RowLabel({ row: { label, source, suggested } }: { row: CaseRow }): ReactNode {
  return label || !suggested ? (
    <LabelBadge label={label} source={source} />
  ) : (
    <LabelBadge label={suggested} suggested />
  );
}

export function CutBadge(): ReactNode {
  return (
    <Badge tone="warn" title="Too long for the judge, which read only part of it">
      cut
    </Badge>
  );
}
