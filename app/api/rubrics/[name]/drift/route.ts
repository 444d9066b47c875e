import * as z from "zod";
import { readDriftView } from "@/lib/monitor/drift/live-scores";
import type { VerifyProgress } from "@/lib/monitor/drift/rescore";
import { verifyRubric } from "@/lib/monitor/drift/verify";
import { type Report, route, streamingRoute } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readDriftView(repo, name));

const bodySchema = z.object({ offline: z.boolean().optional() });

export const POST = streamingRoute(
  { body: bodySchema },
  ({ repo, name, body, signal }, onProgress: Report<VerifyProgress>) => {
    const { offline } = body;
    return verifyRubric(repo, name, { offline, signal, onProgress });
  },
);
