import { parseAsString, useQueryState } from "nuqs";
import { useEffect } from "react";
import { type StreamingMutation, useStreamingMutation } from "@/components/api/use-api";
import { linesOf } from "@/components/ui/field-text";

/** The address names the transcripts that were counted, so a reload or the Back button counts them again. */
export function useCensus(): { work: StreamingMutation<"/census">; count(paths: string[]): void } {
  const [asked, ask] = useQueryState("census", parseAsString);
  const work = useStreamingMutation("/census", {});
  const { mutate } = work;
  useEffect(() => {
    if (asked !== null) mutate({ paths: linesOf(asked) });
  }, [asked, mutate]);

  function cancel(): void {
    work.cancel();
    void ask(null);
  }

  function count(paths: string[]): void {
    const next = paths.join("\n");
    if (next === asked) mutate({ paths });
    else void ask(next);
  }

  return { work: { ...work, cancel }, count };
}
