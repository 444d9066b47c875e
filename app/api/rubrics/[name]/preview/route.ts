import * as z from "zod";
import { showPreview } from "@/lib/publishing/preview-version";
import { type Report, streamingRoute } from "@/lib/server/route";

const input = z.object({ version: z.int().min(1).optional(), commits: z.int().min(1).max(10_000) });

export const POST = streamingRoute(
  { body: input },
  ({ repo, name, body, signal }, onProgress: Report<{ done: number; total: number }>) =>
    showPreview(repo, name, { ...body, signal, onProgress }),
);
