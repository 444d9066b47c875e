import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { finishScoring, type RunProgress } from "@/lib/scoring/run";
import { type Report, route, streamingRoute } from "@/lib/server/route";
import { challengeScoreRequest, openChallenge } from "@/lib/tuning/challenge/challenge-context";
import { readChallengeReport } from "@/lib/tuning/challenge/challenge-report";

const order = z.object({ variant: z.string().optional() });

export const GET = route({ query: order }, async ({ repo, name, query }) =>
  readChallengeReport(await openChallenge(await openRubricContext(repo, name), query)),
);

export const POST = streamingRoute(
  { body: order },
  async ({ repo, name, body, signal }, onProgress: Report<RunProgress>) =>
    finishScoring(challengeScoreRequest(await openChallenge(await openRubricContext(repo, name), body)), {
      signal,
      onProgress,
    }),
);
