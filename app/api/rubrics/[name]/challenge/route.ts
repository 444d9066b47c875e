import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { finishWork } from "@/lib/scoring/run";
import { route, streamingRoute } from "@/lib/server/route";
import { challengeScoreRequest, openChallenge } from "@/lib/tuning/challenge/challenge-context";
import { readChallengeReport } from "@/lib/tuning/challenge/challenge-report";

const order = z.object({ variant: z.string().optional() });

export const GET = route(async ({ repo, name, query }) =>
  readChallengeReport(
    await openChallenge(await openRubricContext(repo, name), { variant: query("variant") }),
  ),
);

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const chosen = await body(order);
  return finishWork(challengeScoreRequest(await openChallenge(await openRubricContext(repo, name), chosen)), {
    signal,
    onProgress,
  });
});
