import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readCaseView } from "@/lib/tuning/rubric-view";

const querySchema = z.object({ id: z.string().default("") });

export const GET = route({ query: querySchema }, async ({ repo, name, query }) =>
  readCaseView(await openRubricContext(repo, name), query.id),
);
