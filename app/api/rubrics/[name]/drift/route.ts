import * as z from "zod";
import { readDriftView } from "@/lib/monitor/drift/live-scores";
import { verifyRubric } from "@/lib/monitor/drift/verify";
import { route, streamingRoute } from "@/lib/server/route";

export const GET = route(({ repo, name }) => readDriftView(repo, name));

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const { offline } = await body(z.object({ offline: z.boolean().optional() }));
  return verifyRubric(repo, name, { offline, signal, onProgress });
});
