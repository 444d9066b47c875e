import { doctor } from "@/lib/doctor/doctor";
import { readChanges } from "@/lib/server/change-stamp";
import { type Report, streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute({}, async ({ repo, signal }, onProgress: Report<string>) => {
  // Read first, so that a change made while it runs outdates its findings too.
  const { releases, judges, install } = readChanges(repo).areas;
  return { ...(await doctor(repo, { signal, onProgress })), stamps: { releases, judges, install } };
});
