import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readEstimates } from "@/lib/tuning/rubric-view";

export const GET = route({}, async ({ repo, name }) => readEstimates(await openRubricContext(repo, name)));
