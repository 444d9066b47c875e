import type { SourceInput, SourceOf } from "@/lib/importers/sources";
import type { RubricSummary } from "@/lib/overview/overview";
import { isCodeKind } from "@/lib/subjects/kinds";

export interface FormProps<Kind extends SourceInput["kind"]> {
  source: SourceOf<Kind>;
  onChange: (fields: Partial<SourceOf<Kind>>) => void;
}

export type Sources = { [Kind in SourceInput["kind"]]: SourceOf<Kind> };

/** Each form's first values, taken from the rubric that the set belongs to. */
export function firstSources(rubric: RubricSummary | undefined): Sources {
  const isOfCode = rubric !== undefined && isCodeKind(rubric.subject);
  const subject = rubric !== undefined && isCodeKind(rubric.subject) ? rubric.subject : "test";
  const globs = isOfCode ? rubric.include : ["{spec,test,tests,e2e}/**"];
  return {
    specs: { kind: "specs", subject, globs },
    prs: { kind: "prs", limit: 100 },
    sessions: { kind: "sessions" },
    file: { kind: "file", name: "", content: "" },
  };
}
