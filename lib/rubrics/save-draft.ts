import { RubricError } from "@/lib/base/errors";
import { editYaml } from "@/lib/base/files/edit-yaml";
import { rubricFile } from "@/lib/base/files/layout";
import { validate } from "@/lib/base/files/validate";
import { writeAtomically } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { isSameQuestion, questionOf } from "@/lib/judges/question";
import { type Draft, draftSchema, parseDraft, readDraftText } from "./drafts";
import { recordEvents } from "./events";
import { isWording } from "./variant-schema";
import { NEWEST_VERSION_FORMAT } from "./version-schema";

/** Saves an edit made on `revision`. Wordings that it replaces are kept in the rubric's events. */
export function saveDraft(repo: string, name: string, edit: { rubric: unknown; revision: string }): Draft {
  const file = rubricFile(repo, name, "rubric.yaml");
  const rubric = validate(draftSchema, edit.rubric, "Not saved", NEWEST_VERSION_FORMAT);
  return withWriteLock(repo, () => {
    const text = readDraftText(repo, name);
    const current = parseDraft(name, text);
    if (current.revision !== edit.revision) {
      throw new RubricError(
        "conflict",
        `${file.name} changed on disk while you were editing, so it was not saved.`,
      );
    }
    const edited = editYaml(text, current.rubric, rubric);
    const saved = parseDraft(name, edited);
    const kept = rubric.variants.filter(isWording);
    const replaced = current.rubric.variants
      .filter(isWording)
      .filter((old) => !kept.some((now) => isSameQuestion(old, now)));
    recordEvents(
      repo,
      name,
      replaced.map((variant) => ({ kind: "wording", variant: variant.id, question: questionOf(variant) })),
    );
    writeAtomically(file.path, edited);
    return saved;
  });
}
