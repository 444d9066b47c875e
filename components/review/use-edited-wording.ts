import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { stream } from "@/components/api/client";
import { useTyped } from "@/components/ui/kept";
import { isSameQuestion, type Question, withoutBlankLines } from "@/lib/judges/question";
import type { VariantScore } from "@/lib/scoring/scored-subject";

/** An edit of a wording that is tried on the open case, and is no variant until it is kept. */
export interface EditedWording {
  question: Question | null;
  /** Absent while the wording differs from the one that was last scored. */
  scored?: VariantScore;
  isScoring: boolean;
  error: Error | null;
  edit(question: Question | null): void;
  /** Scores this wording, or else the one being edited. */
  score(question?: Question): void;
}

export function useEditedWording(rubric: string, variant: string, caseId: string | undefined): EditedWording {
  const [question = null, setQuestion] = useTyped<Question>(`wording ${rubric} ${variant}`);
  const [asked, setAsked] = useState<Question | null>(null);
  const isCurrent = question !== null && asked !== null && isSameQuestion(withoutBlankLines(question), asked);
  const query = useQuery({
    queryKey: ["trial", rubric, caseId, asked],
    enabled: isCurrent,
    // Asking writes to the cache, and a write must not make it ask again.
    staleTime: "static",
    queryFn:
      asked && caseId !== undefined
        ? ({ signal }) =>
            stream("/rubrics/[name]/trial", { name: rubric }, { case: caseId, question: asked }, { signal })
        : skipToken,
  });
  return {
    question,
    scored: isCurrent ? query.data : undefined,
    isScoring: query.isFetching,
    error: isCurrent ? query.error : null,
    edit: (next) => setQuestion(next ?? undefined),
    score(next = question ?? undefined) {
      if (!next) return;
      setQuestion(next);
      setAsked(withoutBlankLines(next));
      if (isCurrent && (query.error || query.data?.error)) void query.refetch();
    },
  };
}
