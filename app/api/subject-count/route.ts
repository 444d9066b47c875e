import { countRequestSchema } from "@/lib/overview/subject-count/count-request";
import { countSubjects } from "@/lib/overview/subject-count/count-subjects";
import type { SubjectCount } from "@/lib/overview/subject-count/tally";
import { type Report, streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute(
  { body: countRequestSchema },
  ({ repo, body, signal }, onProgress: Report<SubjectCount>) =>
    countSubjects(repo, body, { signal, onProgress }),
);
