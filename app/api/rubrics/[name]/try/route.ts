import { openRubricContext } from "@/lib/scoring/rubric-context";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, streamingRoute } from "@/lib/server/route";
import { pastedStates, pasteSchema } from "@/lib/subjects/pasted-states";
import { scoreStates } from "@/lib/tuning/score-states";

export const POST = streamingRoute(
  { body: pasteSchema },
  async ({ repo, name, body, signal }, onProgress: Report<RunProgress>) => {
    const rubricContext = await openRubricContext(repo, name);
    return scoreStates(rubricContext, await pastedStates(rubricContext.draft.rubric.subject, body), {
      signal,
      onProgress,
    });
  },
);
