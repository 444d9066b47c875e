import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { type Report, route, streamingRoute } from "@/lib/server/route";
import { improveWording } from "@/lib/tuning/improve/improve";
import { readLastSearchView } from "@/lib/tuning/improve/last-search";
import { DEFAULT_LIMITS } from "@/lib/tuning/improve/limits";
import type { SearchLog } from "@/lib/tuning/improve/search-log";

const order = z.object({
  variant: z.string(),
  budget: z.int().min(0).default(DEFAULT_LIMITS.budget),
  steps: z.int().min(1).max(100).default(DEFAULT_LIMITS.steps),
  editWords: z.int().min(0).default(DEFAULT_LIMITS.editWords),
  maxWords: z.int().min(1).optional(),
  rewriter: z.string().optional(),
});

export const GET = route({}, ({ repo, name }) => readLastSearchView(repo, name));

export const POST = streamingRoute(
  { body: order },
  async ({ repo, name, body, signal }, onProgress: Report<SearchLog>) =>
    improveWording(await openRubricContext(repo, name), body, { signal, onProgress }),
);
