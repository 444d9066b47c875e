import * as z from "zod";
import { labelSchema } from "@/lib/base/files/label-schema";
import { countWithSecrets } from "@/lib/base/secrets/mask-secrets";
import { addTriedCases } from "@/lib/cases/add-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { route } from "@/lib/server/route";
import { pastedStates, pasteSchema } from "@/lib/subjects/pasted-states";

const input = pasteSchema.extend({ index: z.int().min(0), label: labelSchema });

export const POST = route({ body: input }, async ({ repo, name, body }) => {
  const { index, label, ...paste } = body;
  const { rubric, sets } = readDraft(repo, name);
  const set = firstSetOf({ name, sets });
  const states = (await pastedStates(selectionOfDraft(rubric), paste)).slice(index, index + 1);
  return { set, cases: addTriedCases(repo, set, states, label), masked: countWithSecrets(states) };
});
