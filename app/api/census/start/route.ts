import * as z from "zod";
import { sessionsSourceSchema } from "@/lib/importers/sessions/sessions-source";
import { startFromTheme } from "@/lib/importers/sessions/start-from-theme";
import { streamingRoute } from "@/lib/server/route";

const input = sessionsSourceSchema
  .pick({ paths: true })
  .extend({ theme: z.string(), name: z.string().optional() });

export const POST = streamingRoute(async ({ repo, body, signal }, onProgress) =>
  startFromTheme(repo, await body(input), { signal, onProgress }),
);
