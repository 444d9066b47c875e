import * as z from "zod";
import { patternSchema } from "@/lib/rubrics/pattern-schema";
import { putVariant } from "@/lib/rubrics/put-variant";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { PROPOSED_ID, readProposedPattern } from "@/lib/tuning/conventions/proposed-pattern";

export const GET = route({}, async ({ repo, name }) =>
  readProposedPattern(await openRubricContext(repo, name)),
);

/** Keeps a proposed pattern as a variant. */
export const POST = route(
  { body: z.object({ pattern: patternSchema }) },
  ({ repo, name, body: { pattern } }) => ({
    id: putVariant(repo, name, "", { id: PROPOSED_ID, pattern, fitted: true }),
  }),
);
