import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { LabelBadge } from "./label-badge";

/** Where a case came from, and what each source says of it, the one that counts first. */
export function CaseHeading({ row, origin, note, opinions }: Omit<LabelledCase, "state">): ReactNode {
  const facts = [
    row.place,
    origin.number !== undefined && `PR #${origin.number}`,
    origin.commit?.slice(0, 9),
    origin.author,
    origin.agent,
    origin.date?.slice(0, 10),
    `case ${row.id}`,
  ];
  // Whoever ran an import or a rule did not judge the case.
  const evidenceOf = ({ source, suggested, by, note: why }: LabelledCase["opinions"][number]) =>
    [(source === "model" || (source === "person" && !suggested)) && by, why].filter(Boolean).join(": ");
  // A bare label that counts shares the first line, which leaves more room for the code.
  const bare = opinions[0] && !evidenceOf(opinions[0]) ? opinions[0] : undefined;
  return (
    <div className="flex max-h-[40%] shrink-0 flex-col gap-1.5 overflow-hidden border-b bg-surface px-4 py-2">
      <div className="flex flex-wrap items-center gap-2">
        {row.label === null && <LabelBadge label={null} />}
        {bare && <LabelBadge label={bare.label} source={bare.source} suggested={bare.suggested} />}
        {row.pinned && <Badge tone="accent">pinned</Badge>}
        {row.synthetic && (
          <Badge title="Made from a good case, and counted apart from real ones">mutant</Badge>
        )}
        {origin.partial && (
          <Badge tone="warn" title="The transcript held only part of the file">
            partial
          </Badge>
        )}
        {row.split === "holdout" && (
          <Badge title="Kept apart from tuning, to test the version that you publish">holdout</Badge>
        )}
        <span className="min-w-0 text-xs text-muted wrap-anywhere">
          {[...new Set(facts)].filter(Boolean).join(" · ")}
        </span>
        {origin.url && /^https?:\/\//.test(origin.url) && (
          <a href={origin.url} target="_blank" rel="noreferrer" className="text-xs text-accent underline">
            Open the PR
          </a>
        )}
      </div>
      {opinions.slice(bare ? 1 : 0).map((opinion) => (
        <div key={`${opinion.source} ${opinion.suggested}`} className="flex items-start gap-2">
          <LabelBadge label={opinion.label} source={opinion.source} suggested={opinion.suggested} />
          <p title={opinion.note} className="line-clamp-4 whitespace-pre-line wrap-anywhere">
            {evidenceOf(opinion)}
          </p>
        </div>
      ))}
      {note && opinions.every((opinion) => opinion.note !== note) && (
        <p title={note} className="line-clamp-4 whitespace-pre-line wrap-anywhere">
          {note}
        </p>
      )}
    </div>
  );
}
