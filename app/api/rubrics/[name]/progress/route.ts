import * as z from "zod";
import { readProgress } from "@/lib/overview/progress";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";

const querySchema = z.object({ labelling: z.string().optional() });

export const GET = route({ query: querySchema }, async ({ repo, name, query }) =>
  readProgress(await openRubricContext(repo, name), query.labelling !== undefined),
);
