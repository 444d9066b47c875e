import { withWriteLock } from "@/lib/base/files/write-lock";
import { type Question, questionOf } from "@/lib/judges/question";
import { approachOf, isSameApproach } from "./approach";
import { readDraft } from "./drafts";
import type { Rubric } from "./rubric-schema";
import { saveDraft } from "./save-draft";
import { freeVariantId, withVariantAfter } from "./variant-edits";
import type { Variant } from "./variant-schema";

/** Edits the draft as it is on disk at this moment, so nobody's save is overwritten. */
function editDraft(
  repo: string,
  name: string,
  edit: (rubric: Rubric) => { rubric: Rubric; id: string },
): string {
  return withWriteLock(repo, () => {
    const { rubric: before, revision } = readDraft(repo, name);
    const { rubric, id } = edit(before);
    if (rubric !== before) saveDraft(repo, name, { rubric, revision });
    return id;
  });
}

/** Adds a variant after its parent and gives its id, which is an existing variant's if one reads the same. */
export function putVariant(repo: string, name: string, parent: string, variant: Variant): string {
  return editDraft(repo, name, (rubric) => {
    const same = rubric.variants.find((each) => isSameApproach(approachOf(each), approachOf(variant)));
    const id = same?.id ?? freeVariantId(rubric, variant.id);
    return { id, rubric: same ? rubric : withVariantAfter(rubric, parent, { ...variant, id }) };
  });
}

/** The same for a wording. */
export function addVariant(
  repo: string,
  name: string,
  parent: string,
  question: Question,
  id = parent,
): string {
  return putVariant(repo, name, parent, { id, ...questionOf(question) });
}

/** Gives a variant another wording, or brings a deleted one back. Its threshold goes with its old wording. */
export function rewordVariant(repo: string, name: string, id: string, question: Question): string {
  return editDraft(repo, name, (rubric) => {
    const at = rubric.variants.findIndex((variant) => variant.id === id);
    const variants = rubric.variants.toSpliced(at < 0 ? rubric.variants.length : at, 1, {
      id,
      ...questionOf(question),
    });
    return { id, rubric: { ...rubric, variants } };
  });
}
