import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { type Report, route, streamingRoute } from "@/lib/server/route";
import { explainScore } from "@/lib/tuning/explain/explain";
import type { ExplainProgress } from "@/lib/tuning/explain/explain-session";
import { estimateExplanation, planExplanation } from "@/lib/tuning/explain/plan";

const querySchema = z.object({ case: z.string().default(""), variant: z.string().default("") });

export const GET = route({ query: querySchema }, async ({ repo, name, query }) =>
  estimateExplanation(planExplanation(await openRubricContext(repo, name), query)),
);

const bodySchema = z.object({ case: z.string(), variant: z.string() });

export const POST = streamingRoute(
  { body: bodySchema },
  async ({ repo, name, body, signal }, onProgress: Report<ExplainProgress>) =>
    explainScore(planExplanation(await openRubricContext(repo, name), body), { signal, onProgress }),
);
