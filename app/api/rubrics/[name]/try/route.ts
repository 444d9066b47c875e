import { openRubricContext } from "@/lib/scoring/rubric-context";
import { streamingRoute } from "@/lib/server/route";
import { pastedStates, pasteSchema } from "@/lib/subjects/pasted-states";
import { scoreStates } from "@/lib/tuning/score-states";

export const POST = streamingRoute(async ({ repo, name, body, signal }, onProgress) => {
  const rubricContext = await openRubricContext(repo, name);
  return scoreStates(
    rubricContext,
    await pastedStates(rubricContext.draft.rubric.subject, await body(pasteSchema)),
    {
      signal,
      onProgress,
    },
  );
});
