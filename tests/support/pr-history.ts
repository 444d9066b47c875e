import { importCases } from "@/lib/importers/import-cases";
import { sourceSchema } from "@/lib/importers/sources";

/** Imports PRs into the set "s" without starting a process. */
export function importPrs(project, fields = {}, options = {}) {
  return importCases(project.root, "s", sourceSchema.parse({ kind: "prs", ...fields }), options);
}

export const casesIn = (project) => project.lines("labeled-sets/s/cases.jsonl");
export const labelsIn = (project) => project.lines("labeled-sets/s/labels.jsonl");

/** Each PR's last label event, as `{ 12: "fail", 13: "pass?" }`, where ? marks a suggestion. */
export function lastLabels(project) {
  const numbers = new Map(casesIn(project).map(({ id, origin }) => [id, origin.number]));
  return Object.fromEntries(
    labelsIn(project).map((event) => [
      numbers.get(event.case),
      `${event.label}${event.suggested ? "?" : ""}`,
    ]),
  );
}

let files = 0;

/** A commit that adds a file of its own. */
export function addFile(project, message, { path = `file-${++files}.txt`, author, date } = {}) {
  project.stage({ [path]: `${path}\n` });
  if (date) process.env.GIT_COMMITTER_DATE = date;
  project.git("commit", "-q", "-m", message, ...(author ? [`--author=${author}`] : []));
  delete process.env.GIT_COMMITTER_DATE;
  return project.git("rev-parse", "HEAD");
}

/** Merges what `work` commits on a branch, as GitHub's button does. */
export function mergePr(project, number, branch, title, work = () => addFile(project, "Work")) {
  project.git("checkout", "-qB", "work");
  work();
  project.git("checkout", "-q", "main");
  const message = `Merge pull request #${number} from team/${branch}\n\n${title}`;
  project.git("merge", "-q", "--no-ff", "work", "-m", message);
  return project.git("rev-parse", "HEAD");
}
