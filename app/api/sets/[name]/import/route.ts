import * as z from "zod";
import type { ImportProgress } from "@/lib/importers/found-cases";
import { importCases } from "@/lib/importers/import-cases";
import { sourceSchema } from "@/lib/importers/sources";
import { type Report, streamingRoute } from "@/lib/server/route";

const bodySchema = z.object({ source: sourceSchema, dryRun: z.boolean().optional() });

export const POST = streamingRoute(
  { body: bodySchema },
  ({ repo, name, body, signal }, onProgress: Report<ImportProgress>) => {
    const { source, dryRun } = body;
    return importCases(repo, name, source, { dryRun, signal, onProgress });
  },
);
