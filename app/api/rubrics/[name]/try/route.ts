import { openBench } from "@/lib/scoring/rubric-context";
import { streamingRoute } from "@/lib/server/route";
import { pastedStates, pasteSchema } from "@/lib/subjects/pasted-states";
import { trySubjects } from "@/lib/tuning/try-subjects";

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const bench = await openBench(repo, name);
  return trySubjects(bench, await pastedStates(bench.draft.rubric.subject, await body(pasteSchema)), {
    signal,
    onProgress,
  });
});
