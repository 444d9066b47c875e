import { useMutation, useQueryClient } from "@tanstack/react-query";
import { parseAsString, useQueryState } from "nuqs";
import { useState } from "react";
import { send } from "@/components/api/client";
import type { BodyOf } from "@/components/api/route-types";
import { catchUp } from "@/components/api/use-changes";
import type { AuditAnswer } from "@/lib/audits/audit-line";
import type { BlindSubject } from "@/lib/monitor/audit/audit-view";

export interface Rating {
  current: BlindSubject | undefined;
  position: number;
  left: number;
  error: Error | null;
  answer(answer: AuditAnswer | null): void;
  step(by: number): void;
  finish(): void;
}

/** Answers are sent in order, and the next subject shows at once. One that is not saved comes back. */
export function useRating(
  rubric: string,
  who: BodyOf<"PUT", "/rubrics/[name]/audit/answers">,
  stored: BlindSubject[],
): Rating {
  const client = useQueryClient();
  const [id, open] = useQueryState("subject", parseAsString);
  const [given, setGiven] = useState<Record<string, AuditAnswer | null | undefined>>({});
  const [error, setError] = useState<Error | null>(null);
  const { mutate } = useMutation({
    scope: { id: "audit" },
    async mutationFn(change: { subject: string; answer: AuditAnswer | null } | null) {
      if (change)
        await send("POST", "/rubrics/[name]/audit/answers", { name: rubric }, { ...who, ...change });
      else await send("PUT", "/rubrics/[name]/audit/answers", { name: rubric }, who);
    },
    onSuccess(_, change) {
      setError(null);
      if (!change) void catchUp(client);
    },
    onError(thrown, change) {
      setError(new Error(`That was not saved. ${thrown.message}`));
      if (!change) return;
      setGiven((before) => ({ ...before, [change.subject]: undefined }));
      void open(change.subject);
    },
  });

  const subjects = stored.map((each) =>
    given[each.id] === undefined ? each : { ...each, answer: given[each.id] ?? null },
  );
  const unanswered = subjects.filter(({ answer }) => !answer);
  const current = subjects.find((each) => each.id === id) ?? unanswered[0] ?? subjects.at(-1);
  const position = current ? subjects.indexOf(current) : 0;
  return {
    current,
    position,
    left: unanswered.length,
    error,
    answer(answer) {
      if (!current) return;
      setGiven({ ...given, [current.id]: answer });
      mutate({ subject: current.id, answer });
      const next = answer ? unanswered.find((each) => each !== current) : undefined;
      void open((next ?? current).id);
    },
    step: (by) => void open(subjects[position + by]?.id ?? current?.id ?? null),
    finish: () => unanswered.length === 0 && mutate(null),
  };
}
