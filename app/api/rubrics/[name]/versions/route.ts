import * as z from "zod";
import { probabilitySchema } from "@/lib/base/files/schema-parts";
import { readDisputedScores } from "@/lib/publishing/disputed-scores";
import { publish } from "@/lib/publishing/publish";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import { modeSchema } from "@/lib/rubrics/version-schema";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";

const input = z.object({
  variant: z.string().optional(),
  threshold: probabilitySchema.optional(),
  mode: modeSchema.optional(),
  reason: z.string().optional(),
  stopsAtFloor: z.boolean().optional(),
});

export const GET = route({}, ({ repo, name }) => ({
  ...readVersionHistory(repo, name),
  disputedScores: readDisputedScores(repo, name),
}));
export const POST = route({ body: input }, async ({ repo, name, body }) =>
  publish(await openRubricContext(repo, name), body),
);
