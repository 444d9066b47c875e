import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Label, LabelSource } from "@/lib/base/files/label-schema";
import type { CaseRow } from "@/lib/cases/labelled-cases";

const LABEL_WORDS = { pass: "▲ good", fail: "▼ bad" };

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
      {LABEL_WORDS[label]}
      {source && <span className="font-normal">· {SOURCE_WORDS[source]}</span>}
    </Badge>
  );
}

/** A row's label, or else the one on offer. Plain text, since a column of badges drowns the cases. */
export function RowLabel({ row: { label, source, suggested } }: { row: CaseRow }): ReactNode {
  if (!label)
    return suggested ? (
      <LabelBadge label={suggested} suggested />
    ) : (
      <span className="text-xs text-muted">unlabelled</span>
    );
  return (
    <span className="text-xs text-muted">
      <span className={label === "pass" ? "font-medium text-good" : "font-medium text-bad"}>
        {LABEL_WORDS[label]}
      </span>
      {source && ` · ${SOURCE_WORDS[source]}`}
    </span>
  );
}

export function CutBadge(): ReactNode {
  return (
    <Badge tone="warn" title="Too long for the judge, which read only part of it">
      cut
    </Badge>
  );
}
