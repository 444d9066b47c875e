import { testJudge } from "@/lib/doctor/test-judge";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, streamingRoute } from "@/lib/server/route";
import { forgetFailedRuns } from "@/lib/tuning/run-jobs";

export const POST = streamingRoute({}, async ({ repo, name, signal }, report: Report<RunProgress>) => {
  const tested = await testJudge(repo, name, {
    signal,
    onDownload: (download) => report({ total: 0, scored: 0, errors: 0, download }),
  });
  forgetFailedRuns(name);
  return tested;
});
