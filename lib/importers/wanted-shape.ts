import { nameSchema } from "@/lib/base/files/schema-parts";
import { selectionShape } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";

/** How a source says which subjects it is after. Whatever it leaves out is taken from `rubric`. */
export const wantedShape = {
  rubric: nameSchema.optional(),
  subject: subjectKindSchema.optional(),
  ...selectionShape,
};
