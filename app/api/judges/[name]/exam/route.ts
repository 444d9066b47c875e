import { examineJudge } from "@/lib/doctor/exam";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute({}, ({ repo, name, signal }, onProgress: Report<RunProgress>) =>
  examineJudge(repo, name, { signal, onProgress }),
);
