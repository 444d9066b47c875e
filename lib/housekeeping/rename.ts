import { existsSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { type RepoFile, rubricFile, setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { requireSet } from "@/lib/cases/read-set";
import { readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { type Draft, listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { saveDraft } from "@/lib/rubrics/save-draft";
import { listVersionNumbers } from "@/lib/rubrics/versions";
import { versionsResting } from "./versions-resting";

function refuseTaken(to: RepoFile): void {
  if (existsSync(dirname(to.path)))
    throw new RubricError("conflict", `${dirname(to.name)} already exists. Choose another name.`);
}

function saveSets(repo: string, { name, rubric, revision }: Draft, sets: string[]): void {
  saveDraft(repo, name, { rubric: { ...rubric, sets }, revision });
}

/** Its sets keep their names. */
export function renameRubric(repo: string, name: string, next: string): void {
  const [from, to] = [rubricFile(repo, name, "rubric.yaml"), rubricFile(repo, next, "rubric.yaml")];
  withWriteLock(repo, () => {
    const draft = readDraft(repo, name);
    if (listVersionNumbers(repo, name).length > 0)
      throw new RubricError(
        "conflict",
        `"${name}" has been published, and its versions and verdicts go by that name. Change its title instead.`,
      );
    refuseTaken(to);
    // With no list, a rubric uses the set of its own name.
    if (!draft.rubric.sets) saveSets(repo, draft, draft.sets);
    renameSync(dirname(from.path), dirname(to.path));
  });
}

/** The rubrics that use it follow. */
export function renameSet(repo: string, name: string, next: string): void {
  const [from, to] = [setFile(repo, name, "cases.jsonl"), setFile(repo, next, "cases.jsonl")];
  withWriteLock(repo, () => {
    requireSet(repo, name);
    const drafts = listRubrics(repo).map((rubric) => readDraft(repo, rubric));
    const naming = [
      ...versionsResting(repo, name),
      ...drafts.flatMap((draft) =>
        readDisputeEvents(repo, draft.name).some(({ set }) => set === name)
          ? `a dispute of ${draft.name}`
          : [],
      ),
    ];
    if (naming.length > 0)
      throw new RubricError(
        "conflict",
        `"${name}" must keep its name, which stands in ${naming.join(", ")}.`,
      );
    refuseTaken(to);
    renameSync(dirname(from.path), dirname(to.path));
    for (const draft of drafts.filter(({ sets }) => sets.includes(name)))
      saveSets(
        repo,
        draft,
        draft.sets.map((set) => (set === name ? next : set)),
      );
  });
}
