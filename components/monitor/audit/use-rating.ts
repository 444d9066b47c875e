import { useQueryClient } from "@tanstack/react-query";
import { parseAsString, useQueryState } from "nuqs";
import { useState } from "react";
import { send } from "@/components/api/client";
import type { BodyOf } from "@/components/api/route-types";
import { saveInTurn } from "@/components/api/saves";
import { catchUp } from "@/components/api/use-changes";
import { askFirst } from "@/components/ui/ask";
import type { AuditAnswer } from "@/lib/audits/audit-line";
import type { BlindSubject } from "@/lib/monitor/audit/audit-view";

export interface Rating {
  current: BlindSubject | undefined;
  position: number;
  left: number;
  answer(answer: AuditAnswer | null): void;
  step(by: number): void;
  finish(): void;
}

/** Answers are sent in order, and the next subject shows at once. One that is not saved counts as unanswered again. */
export function useRating(
  rubric: string,
  who: BodyOf<"PUT", "/rubrics/[name]/audit/answers">,
  stored: BlindSubject[],
): Rating {
  const client = useQueryClient();
  const [id, open] = useQueryState("subject", parseAsString);
  const [given, setGiven] = useState<Record<string, AuditAnswer | null | undefined>>({});
  const show = (subject: string, answer?: AuditAnswer | null) =>
    setGiven((all) => ({ ...all, [subject]: answer }));

  async function write(subject: string, answer: AuditAnswer | null): Promise<void> {
    try {
      await send("POST", "/rubrics/[name]/audit/answers", { name: rubric }, { ...who, subject, answer });
      show(subject, answer);
    } catch (thrown) {
      show(subject, undefined);
      throw thrown;
    }
  }
  async function finish(): Promise<void> {
    const lines = ["Your answers are fixed from then on, because you will have seen the scores."];
    if (!(await askFirst({ title: "Finish the audit?", lines, action: "Finish" }))) return;
    const run = () =>
      send("PUT", "/rubrics/[name]/audit/answers", { name: rubric }, who).then(() => catchUp(client));
    await saveInTurn({ key: `finish ${who.audit}`, what: "The end of the audit", run });
  }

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
    answer(answer) {
      if (!current) return;
      show(current.id, answer);
      const what = `The answer on subject ${position + 1}`;
      void saveInTurn({
        key: `answer ${who.audit} ${current.id}`,
        what,
        run: () => write(current.id, answer),
      });
      const next = answer ? unanswered.find((each) => each !== current) : undefined;
      void open((next ?? current).id);
    },
    step: (by) => void open(subjects[position + by]?.id ?? current?.id ?? null),
    finish: () => unanswered.length === 0 && finish(),
  };
}
