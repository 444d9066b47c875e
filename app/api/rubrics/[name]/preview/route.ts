import * as z from "zod";
import { previewVersion } from "@/lib/checks/preview";
import { type Report, streamingRoute } from "@/lib/server/route";

const input = z.object({ version: z.int().min(1).optional(), commits: z.int().min(1).max(10_000) });

export const POST = streamingRoute(
  { body: input },
  ({ repo, name, body, signal }, onProgress: Report<{ done: number; total: number }>) =>
    previewVersion(repo, name, { ...body, signal, onProgress }),
);
