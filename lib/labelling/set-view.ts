import { type CaseRow, readLabelledCases } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";

export interface SetView {
  name: string;
  rows: CaseRow[];
  /** The rubrics that use it. */
  rubrics: { name: string; title: string }[];
}

/** A draft that cannot be read is reported on its own screens, and must not stop labelling. */
function rubricsUsing(repo: string, set: string): SetView["rubrics"] {
  return listRubrics(repo).flatMap((name) => {
    try {
      const { sets, rubric } = readDraft(repo, name);
      return sets.includes(set) ? [{ name, title: rubric.title ?? name }] : [];
    } catch {
      return [];
    }
  });
}

export function readSetView(repo: string, name: string): SetView {
  requireSet(repo, name);
  return {
    name,
    rows: readLabelledCases(repo, [name]).map(({ row }) => row),
    rubrics: rubricsUsing(repo, name),
  };
}
