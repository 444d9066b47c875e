import * as z from "zod";
import { questionSchema } from "@/lib/judges/question";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { streamingRoute } from "@/lib/server/route";
import { scoreCaseWithWording } from "@/lib/tuning/review/score-case-with-wording";

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const input = await body(z.object({ case: z.string(), question: questionSchema }));
  return scoreCaseWithWording(await openRubricContext(repo, name), input.case, input.question, {
    signal,
    onProgress,
  });
});
