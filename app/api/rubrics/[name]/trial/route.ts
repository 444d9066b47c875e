import * as z from "zod";
import { questionSchema } from "@/lib/judges/question";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, streamingRoute } from "@/lib/server/route";
import { scoreCaseWithWording } from "@/lib/tuning/review/score-case-with-wording";

const bodySchema = z.object({ case: z.string(), question: questionSchema });

export const POST = streamingRoute(
  { body: bodySchema },
  async ({ repo, name, body, signal }, onProgress: Report<RunProgress>) =>
    scoreCaseWithWording(await openRubricContext(repo, name), body.case, body.question, {
      signal,
      onProgress,
    }),
);
