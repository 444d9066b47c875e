import * as z from "zod";
import { deleteRubric } from "@/lib/housekeeping/delete-rubric";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { saveDraft } from "@/lib/rubrics/save-draft";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readRubricView } from "@/lib/tuning/rubric-view";

// `saveDraft` checks the rubric, and words its faults for the editor.
const edit = z.object({ rubric: z.custom<Rubric>(), revision: z.string() });

export const GET = route({}, async ({ repo, name }) => readRubricView(await openRubricContext(repo, name)));

export const PUT = route({ body: edit }, async ({ repo, name, body }) => {
  saveDraft(repo, name, body);
  return readRubricView(await openRubricContext(repo, name));
});

export const DELETE = route({}, ({ repo, name }) => deleteRubric(repo, name));
