import * as z from "zod";
import { saveDraft } from "@/lib/rubrics/save-draft";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readRubricView } from "@/lib/tuning/rubric-view";

export const GET = route(async ({ repo, name }) => readRubricView(await openRubricContext(repo, name)));

export const PUT = route(async ({ repo, name, body }) => {
  saveDraft(repo, name, await body(z.object({ rubric: z.unknown(), revision: z.string() })));
  return readRubricView(await openRubricContext(repo, name));
});
