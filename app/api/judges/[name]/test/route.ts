import { testJudge } from "@/lib/doctor/test-judge";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute({}, ({ repo, name, signal }, report: Report<RunProgress>) =>
  testJudge(repo, name, {
    signal,
    onDownload: (download) => report({ total: 0, scored: 0, errors: 0, download }),
  }),
);
