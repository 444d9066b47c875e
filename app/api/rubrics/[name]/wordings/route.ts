import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readEarlierWordings, restoreWording } from "@/lib/tuning/earlier-wordings";

export const GET = route({}, async ({ repo, name }) =>
  readEarlierWordings(await openRubricContext(repo, name)),
);

const bodySchema = z.object({ restore: z.string() });

export const POST = route({ body: bodySchema }, async ({ repo, name, body }) => {
  const { restore } = body;
  return { variant: restoreWording(await openRubricContext(repo, name), restore) };
});
