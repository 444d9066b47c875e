import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, streamingRoute } from "@/lib/server/route";
import { pastedStates, pasteSchema } from "@/lib/subjects/pasted-states";
import { withPastedContext } from "@/lib/tuning/pasted-context";
import { recordTried, scoreStates } from "@/lib/tuning/score-states";

export const POST = streamingRoute(
  { body: pasteSchema },
  async ({ repo, name, body, signal }, onProgress: Report<RunProgress>) => {
    const rubricContext = await openRubricContext(repo, name);
    const states = await pastedStates(selectionOfDraft(rubricContext.draft.rubric), body);
    const tried = await scoreStates(rubricContext, await withPastedContext(rubricContext, states), {
      signal,
      onProgress,
    });
    const warnings = recordTried(rubricContext, states, tried);
    return tried.map((subject) => ({ ...subject, warnings }));
  },
);
