import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route, streamingRoute } from "@/lib/server/route";
import { explainScore } from "@/lib/tuning/explain/explain";
import { estimateExplanation, planExplanation } from "@/lib/tuning/explain/plan";

export const GET = route(async ({ repo, name, query }) => {
  const order = { case: query("case") ?? "", variant: query("variant") ?? "" };
  return estimateExplanation(planExplanation(await openRubricContext(repo, name), order));
});

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const order = await body(z.object({ case: z.string(), variant: z.string() }));
  return explainScore(planExplanation(await openRubricContext(repo, name), order), { signal, onProgress });
});
