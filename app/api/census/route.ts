import type { ImportProgress } from "@/lib/importers/found-cases";
import { takeCensus } from "@/lib/importers/sessions/census";
import { sessionsSourceSchema } from "@/lib/importers/sessions/sessions-source";
import { type Report, streamingRoute } from "@/lib/server/route";

const bodySchema = sessionsSourceSchema.pick({ paths: true });

export const POST = streamingRoute(
  { body: bodySchema },
  ({ repo, body, signal }, onProgress: Report<ImportProgress>) =>
    takeCensus(repo, body, { signal, onProgress }),
);
