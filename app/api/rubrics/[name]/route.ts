import * as z from "zod";
import { saveDraft } from "@/lib/rubrics/save-draft";
import { openBench } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readRubricView } from "@/lib/tuning/rubric-view";

export const GET = route(async ({ repo, name }) => readRubricView(await openBench(repo, name)));

export const PUT = route(async ({ repo, name, body }) => {
  saveDraft(repo, name, await body(z.object({ rubric: z.unknown(), revision: z.string() })));
  return readRubricView(await openBench(repo, name));
});
