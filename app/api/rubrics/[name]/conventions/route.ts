import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readConventions } from "@/lib/tuning/conventions/read-conventions";

const querySchema = z.object({ variant: z.string().default("") });

export const GET = route({ query: querySchema }, async ({ repo, name, query }) =>
  readConventions(await openRubricContext(repo, name), query.variant),
);
