import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readEligibility } from "@/lib/tuning/eligibility/eligibility";

export const GET = route({}, async ({ repo, name }) => readEligibility(await openRubricContext(repo, name)));
