import { takeCensus } from "@/lib/importers/sessions/census";
import { sessionsSourceSchema } from "@/lib/importers/sessions/sessions-source";
import { streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute(async ({ repo, body, signal }, onProgress) =>
  takeCensus(repo, await body(sessionsSourceSchema.pick({ paths: true })), { signal, onProgress }),
);
