import type { ChosenSelection } from "@/components/selection/selection-fields";
import type { SourceInput, SourceOf } from "@/lib/importers/sources";
import type { Overview, RubricSummary } from "@/lib/overview/overview";
import { cutPer, type SubjectKind } from "@/lib/subjects/kinds";

export interface FormProps<Kind extends SourceInput["kind"]> {
  source: SourceOf<Kind>;
  onChange: (fields: Partial<SourceOf<Kind>>) => void;
}

export type Sources = { [Kind in SourceInput["kind"]]: SourceOf<Kind> };

/** Such cases are best had from PRs, whose reverts and reviews label them. */
export function isWholeChange(subject: SubjectKind): boolean {
  return cutPer(subject) === "change";
}

export function selectionIn({
  subject = "test",
  select,
  when,
  testNames,
}: Partial<ChosenSelection>): ChosenSelection {
  return { subject, select, when, testNames };
}

/** Each form's first values, taken from the rubric that the set belongs to. */
export function firstSources(rubric: RubricSummary | undefined): Sources {
  const others: Pick<Sources, "sessions" | "file"> = {
    sessions: { kind: "sessions" },
    file: { kind: "file", name: "", content: "" },
  };
  // Gates judge no subject, and are tried on whole PRs.
  if (!rubric?.asks) {
    return {
      specs: { kind: "specs", subject: "test", globs: ["{spec,test,tests,e2e}/**"] },
      prs: { kind: "prs", subject: "change", limit: 100 },
      ...others,
    };
  }
  const globs = [...rubric.include, ...rubric.exclude.map((glob) => `!${glob}`)];
  const own = { ...selectionIn(rubric), presumeGood: rubric.presumeGood };
  return {
    specs: { kind: "specs", ...own, globs },
    prs: { kind: "prs", ...own, paths: globs.join() === "**" ? [] : globs, limit: 100 },
    ...others,
  };
}

/** An import takes from the set's rubric whatever it is not told, so a field that was emptied must say "any". */
export function sourceToSend(source: SourceInput, rubric: RubricSummary | undefined): SourceInput {
  if (source.kind === "file" || source.kind === "sessions" || !rubric?.asks) return source;
  return {
    ...source,
    rubric: rubric.subject === source.subject ? rubric.name : undefined,
    when: source.when ?? (rubric.when && "^"),
    testNames: source.testNames ?? [],
    ...(source.kind === "prs" &&
      !source.paths?.length &&
      rubric.include.join() !== "**" && { paths: ["**"] }),
  };
}

/** The usual set, unless that holds code and these are whole PRs, which then get a set of their own. */
export function offeredSet({ sets, rubrics }: Overview, usual: string, source: SourceInput): string {
  if (source.kind !== "prs" || !isWholeChange(source.subject ?? "change")) return usual;
  const using = rubrics.find((each) => "asks" in each && each.asks && each.sets.includes(usual));
  const holder = using ?? sets.find((each) => each.name === usual && "cases" in each && each.cases > 0);
  const isFitting = !holder || ("subject" in holder && holder.subject && isWholeChange(holder.subject));
  return isFitting ? usual : `${usual}-prs`;
}
