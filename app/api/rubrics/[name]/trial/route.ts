import * as z from "zod";
import { questionSchema } from "@/lib/judges/question";
import { openBench } from "@/lib/scoring/rubric-context";
import { streamingRoute } from "@/lib/server/route";
import { tryWording } from "@/lib/tuning/review/try-wording";

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const input = await body(z.object({ case: z.string(), question: questionSchema }));
  return tryWording(await openBench(repo, name), input.case, input.question, { signal, onProgress });
});
