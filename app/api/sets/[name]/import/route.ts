import * as z from "zod";
import { importCases } from "@/lib/importers/import-cases";
import { sourceSchema } from "@/lib/importers/sources";
import { streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const { source, dryRun } = await body(z.object({ source: sourceSchema, dryRun: z.boolean().optional() }));
  return importCases(repo, name, source, { dryRun, signal, onProgress });
});
