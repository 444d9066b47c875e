import * as z from "zod";
import { previewVersion } from "@/lib/checks/preview";
import { streamingRoute } from "@/lib/server/route";

const input = z.object({ version: z.int().min(1).optional(), commits: z.int().min(1).max(10_000) });

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) =>
  previewVersion(repo, name, { ...(await body(input)), signal, onProgress }),
);
