import type { ReactNode } from "react";
import { CodePane, SCROLL_KEYS } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { Badge, Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Keys } from "@/components/ui/keys";
import type { RaterChoice } from "@/lib/monitor/audit/answer";
import type { AuditView, BlindSubject } from "@/lib/monitor/audit/audit-view";
import { ANSWER_WORDS } from "@/lib/monitor/audit/describe";
import { useRating } from "./use-rating";

const CHOICES = [
  { answer: "pass", key: "g", look: "good" },
  { answer: "fail", key: "b", look: "bad" },
  { answer: "unsure", key: "s", look: "plain" },
] as const;

export function RatingPane({
  view,
  who,
  subjects,
}: {
  view: AuditView;
  who: RaterChoice & { audit: string };
  subjects: BlindSubject[];
}): ReactNode {
  const { current, position, left, answer, step, finish } = useRating(view.rubric, who, subjects);
  if (!current) return null;
  return (
    <>
      <div className="border-b bg-surface px-4 py-2">
        <h2 className="font-semibold">{view.standard?.title}</h2>
        <p className="text-muted">Call it bad if its author should be told: {view.standard?.repair}</p>
      </div>
      <CodePane key={current.id}>
        <StateView state={current.state} firstLine={current.line ?? 1} />
      </CodePane>
      <div className="border-t">
        <Toolbar>
          {CHOICES.map((choice) => (
            <Button key={choice.key} look={choice.look} onClick={() => answer(choice.answer)}>
              {ANSWER_WORDS[choice.answer]} <Kbd>{choice.key.toUpperCase()}</Kbd>
            </Button>
          ))}
          <Button look="quiet" disabled={position === 0} onClick={() => step(-1)}>
            Back <Kbd>K</Kbd>
          </Button>
          {current.answer && <Badge tone="accent">You said: {ANSWER_WORDS[current.answer]}</Badge>}
          <span role="status" className="ml-auto text-muted tabular-nums">
            Subject {position + 1} of {subjects.length}, {left} left
          </span>
          <Button
            look="primary"
            disabled={left > 0}
            title="Your answers are fixed from then on"
            onClick={finish}
          >
            Finish and see the figures <Kbd>F</Kbd>
          </Button>
          <Keys
            shortcuts={[
              ...CHOICES.map((choice) => ({
                keys: [choice.key],
                does: ANSWER_WORDS[choice.answer],
                run: () => answer(choice.answer),
              })),
              { keys: ["u"], does: "Withdraw this answer", run: () => answer(null) },
              { keys: ["j", "ArrowRight"], does: "Next subject", run: () => step(1), repeats: true },
              { keys: ["k", "ArrowLeft"], does: "Previous subject", run: () => step(-1), repeats: true },
              { keys: ["f"], does: "Finish, which fixes your answers", run: finish },
            ]}
            others={[SCROLL_KEYS]}
          />
        </Toolbar>
      </div>
    </>
  );
}
