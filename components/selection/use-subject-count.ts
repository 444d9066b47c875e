import { useEffect, useRef, useState } from "react";
import { stream } from "@/components/api/client";
import type { BodyOf } from "@/components/api/route-types";
import type { SubjectCount } from "@/lib/overview/subject-count/tally";

const TYPING_MS = 180;

export type CountQuestion = BodyOf<"POST", "/subject-count">;

interface Answer {
  question: CountQuestion;
  /** Null in a repository with no commit. */
  count?: SubjectCount | null;
  error?: Error;
  isWhole: boolean;
}

/** The count as it grows. The last answer stays until the next begins, and a new question cancels the old. */
export function useSubjectCount(question: CountQuestion): { answer?: Answer; isStale: boolean } {
  const [answer, setAnswer] = useState<Answer>();
  const hasAsked = useRef(false);
  const asked = JSON.stringify(question);

  useEffect(() => {
    const superseded = new AbortController();
    const { signal } = superseded;
    const sent: CountQuestion = JSON.parse(asked);
    const show = (fields: Omit<Answer, "question">) =>
      signal.aborted || setAnswer({ question: sent, ...fields });
    function ask(): void {
      hasAsked.current = true;
      stream("/subject-count", {}, sent, {
        signal,
        onProgress: (count) => show({ count, isWhole: false }),
      }).then(
        (count) => show({ count, isWhole: true }),
        (error: Error) => show({ error, isWhole: true }),
      );
    }
    const timer = setTimeout(ask, hasAsked.current ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [asked]);

  return { answer, isStale: JSON.stringify(answer?.question) !== asked };
}
