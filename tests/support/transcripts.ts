import { importCases } from "@/lib/importers/import-cases";
import { takeCensus } from "@/lib/importers/sessions/census";

export async function importFrom(project, files, source = {}) {
  project.write(files);
  const paths = Object.keys(files);
  const result = await importCases(project.root, "s", {
    kind: "sessions",
    paths,
    subject: "file",
    ...source,
  });
  const labels = project.lines("labeled-sets/s/labels.jsonl");
  const cases = project
    .lines("labeled-sets/s/cases.jsonl")
    .map((each) => ({ ...each, ...labels.findLast((label) => label.case === each.id) }));
  return {
    ...result,
    cases,
    sides: cases.map(({ label, state }) => [label, state.comment ?? state.code ?? state.diff]),
  };
}

export function censusOf(project, files) {
  project.write(files);
  return takeCensus(project.root, { paths: Object.keys(files) });
}
