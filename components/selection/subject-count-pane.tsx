import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { CodeLines } from "@/components/code/code-lines";
import { StateView } from "@/components/code/state-view";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { ScrollRegion } from "@/components/ui/scroll-region";
import { plural } from "@/lib/base/text/format";
import { describeFound, describeLeftOut, describeReach } from "@/lib/overview/subject-count/describe-count";
import type { Excerpt } from "@/lib/overview/subject-count/excerpt";
import type { Example, SubjectCount } from "@/lib/overview/subject-count/tally";
import { patternOf, SELECTOR_EXAMPLE } from "@/lib/subjects/selectors";
import { type CountQuestion, useSubjectCount } from "./use-subject-count";

const PLACES_SHOWN = 20;

function ExcerptView({ path, lines, more }: Excerpt): ReactNode {
  const numbered = lines.map((each) => ({ ...each, gutter: String(each.line) }));
  return (
    <>
      <CodeLines lines={numbered} path={path} marks={[]} />
      {more > 0 && <p className="pb-1.5 pl-13.5 text-xs text-muted">and {plural(more, "more line")}</p>}
    </>
  );
}

function ExampleCard({ example }: { example: Example }): ReactNode {
  return (
    <Card className="overflow-hidden">
      <p className="border-b bg-raised px-4 py-1 font-mono text-xs font-medium wrap-anywhere">
        {example.place}
      </p>
      {"excerpt" in example ? (
        <ExcerptView {...example.excerpt} />
      ) : (
        <StateView state={example.state} firstLine={example.line} hidesPath />
      )}
    </Card>
  );
}

function Counted({ question, count }: { question: CountQuestion; count: SubjectCount }): ReactNode {
  return (
    <>
      <div className="flex flex-col gap-1">
        <div role="status" aria-busy={count.read < count.toRead}>
          <p className="text-base font-semibold tabular-nums">{describeFound(question, count)}</p>
          <p className="text-muted tabular-nums">{describeReach(count)}</p>
        </div>
        {count.leftOut.map((group) => (
          <details key={group.reason} className="text-muted">
            <summary>{describeLeftOut(group, count.unit)}</summary>
            <p className="pl-4 font-mono text-xs whitespace-pre-line wrap-anywhere">
              {group.places.slice(0, PLACES_SHOWN).join("\n")}
              {group.places.length > PLACES_SHOWN && "\n…"}
            </p>
          </details>
        ))}
      </div>
      {count.examples.map((example) => (
        <ExampleCard key={example.place} example={example} />
      ))}
    </>
  );
}

function LiveCount({ question }: { question: CountQuestion }): ReactNode {
  const { answer, isStale } = useSubjectCount(question);
  return (
    <>
      {(isStale || !answer?.isWhole) && (
        <p className="absolute top-4 right-4 flex items-center gap-1.5 rounded bg-canvas px-1 text-muted">
          <LoaderCircle size={14} aria-hidden className="animate-spin" /> Counting…
        </p>
      )}
      {answer?.error && <Notice tone="error">{answer.error.message}</Notice>}
      {answer?.count === null && <Notice>There is nothing to count until something is committed.</Notice>}
      {answer?.count && <Counted question={answer.question} count={answer.count} />}
    </>
  );
}

/** How many subjects the repository has for a form's selection, and a few of them. */
export function SubjectCountPane({ question }: { question: CountQuestion }): ReactNode {
  return (
    <ScrollRegion
      label="In this repository"
      className="relative flex min-h-0 min-w-0 flex-1 flex-col gap-3 overflow-auto bg-canvas p-4 *:shrink-0"
    >
      {patternOf(question.select)?.trim() === "" ? (
        <Notice>
          Type a piece of code to look for, such as <code>{SELECTOR_EXAMPLE}</code>.
        </Notice>
      ) : (
        <LiveCount question={question} />
      )}
    </ScrollRegion>
  );
}
