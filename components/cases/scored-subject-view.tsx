import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { StateView } from "@/components/code/state-view";
import type { PassRule } from "@/lib/base/stats/verdict";
import { formatScore } from "@/lib/base/text/format";
import type { ScoredSubject } from "@/lib/scoring/scored-subject";
import { ContextView } from "./context-view";
import { PushesView } from "./pushes-view";
import { ScoreMark } from "./score-mark";
import { VariantName } from "./variant-name";

interface Props {
  subject: ScoredSubject;
  ruleOf: (variant: string) => PassRule;
  /** Whose matched lines to show at first. */
  variant?: string;
  firstLine?: number;
}

/** Every variant's score, the code, and the exact request. */
export function ScoredSubjectView({ subject, ruleOf, variant, firstLine }: Props): ReactNode {
  const [picked, pick] = useState(variant);
  const current = subject.scores.find((each) => each.variant === picked) ?? subject.scores[0];
  return (
    <>
      <ul aria-label="Scores" className="border-b py-1">
        {subject.scores.map((each) => (
          <li key={each.variant}>
            <button
              type="button"
              aria-pressed={each === current}
              onClick={() => pick(each.variant)}
              className={clsx(
                "flex w-full min-h-8.5 items-center gap-3 px-4 text-left",
                each === current ? "bg-raised/70 font-medium" : "hover:bg-raised/70",
              )}
            >
              <VariantName name={each.variant} className="w-44" />
              <ScoreMark score={each.score} error={each.error} rule={ruleOf(each.variant)} />
              {each.repeats.length > 1 && (
                <span className="text-xs text-muted">mean of {each.repeats.map(formatScore).join(", ")}</span>
              )}
            </button>
          </li>
        ))}
        <li className="px-4 pt-1 text-xs text-muted wrap-anywhere">
          {current?.recorded ? "Recorded from" : "Model:"}{" "}
          {current?.scorer ?? subject.model ?? "none has answered yet"}
        </li>
      </ul>
      <StateView
        state={subject.state}
        cut={subject.cut}
        matches={current?.matches}
        passWhen={current && ruleOf(current.variant).passWhen}
        firstLine={firstLine}
      />
      {current && (
        <ContextView scored={current} path={subject.state.path} passWhen={ruleOf(current.variant).passWhen} />
      )}
      {current?.pushes && (
        <div className="border-t px-4 py-2">
          <PushesView scored={current} passWhen={ruleOf(current.variant).passWhen} />
        </div>
      )}
      <details className="border-t px-4 py-2" hidden={current?.scorer !== undefined}>
        <summary className="font-medium">The exact request</summary>
        {subject.requests.map(({ url, body }) => {
          const text = `${url ? `POST ${url}` : "// Answered in this process. Nothing is sent anywhere."}\n${JSON.stringify(body, null, 2)}`;
          return (
            <pre key={text} className="mt-2 rounded bg-raised p-3 text-xs whitespace-pre-wrap wrap-anywhere">
              {text}
            </pre>
          );
        })}
      </details>
    </>
  );
}
