import type { SourceInput, SourceOf } from "@/lib/importers/sources";
import type { RubricSummary } from "@/lib/overview/overview";

export interface FormProps<Kind extends SourceInput["kind"]> {
  source: SourceOf<Kind>;
  onChange: (fields: Partial<SourceOf<Kind>>) => void;
}

export type Sources = { [Kind in SourceInput["kind"]]: SourceOf<Kind> };

/** Each form's first values, taken from the rubric that the set belongs to. */
export function firstSources(rubric: RubricSummary | undefined): Sources {
  const isOfCode = rubric !== undefined && rubric.subject !== "change";
  const subject = rubric === undefined || rubric.subject === "change" ? "test" : rubric.subject;
  const globs = isOfCode ? rubric.include : ["{spec,test,tests,e2e}/**"];
  return {
    specs: { kind: "specs", subject, globs },
    prs: { kind: "prs", limit: 100 },
    sessions: { kind: "sessions" },
    file: { kind: "file", name: "", content: "" },
  };
}
