import * as z from "zod";
import type { ImportProgress } from "@/lib/importers/found-cases";
import { sessionsSourceSchema } from "@/lib/importers/sessions/sessions-source";
import { startFromTheme } from "@/lib/importers/sessions/start-from-theme";
import { type Report, streamingRoute } from "@/lib/server/route";

const input = sessionsSourceSchema
  .pick({ paths: true })
  .extend({ theme: z.string(), name: z.string().optional() });

export const POST = streamingRoute(
  { body: input },
  ({ repo, body, signal }, onProgress: Report<ImportProgress>) =>
    startFromTheme(repo, body, { signal, onProgress }),
);
