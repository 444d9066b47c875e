import * as z from "zod";
import { challengeWork, openChallenge } from "@/lib/challenge/challenge-bench";
import { readChallengeReport } from "@/lib/challenge/challenge-report";
import { openBench } from "@/lib/runs/bench";
import { finishWork } from "@/lib/runs/execute";
import { route, streamingRoute } from "@/lib/server/route";

const order = z.object({ variant: z.string().optional() });

export const GET = route(async ({ repo, name, query }) =>
  readChallengeReport(await openChallenge(await openBench(repo, name), { variant: query("variant") })),
);

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const chosen = await body(order);
  return finishWork(challengeWork(await openChallenge(await openBench(repo, name), chosen)), {
    signal,
    onProgress,
  });
});
