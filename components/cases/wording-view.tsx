import { diffWordsWithSpace } from "diff";
import type { ReactNode } from "react";
import type { Question } from "@/lib/judges/question";
import { pairLines } from "@/lib/publishing/pair-lines";
import { describeContext } from "@/lib/subjects/context";

const SIDES = [
  ["True when", "trueWhen"],
  ["False when", "falseWhen"],
] as const;

/** A line, with the words that its counterpart lacks marked. */
function Words({ text, other }: { text: string; other: string }): ReactNode {
  const parts = diffWordsWithSpace(other, text).filter((part) => !part.removed);
  return [...parts.entries()].map(([index, { value, added }]) =>
    added && value.trim() ? (
      <mark
        key={index}
        className="rounded-xs bg-warn-soft text-ink underline decoration-warn decoration-dotted underline-offset-3"
      >
        {value}
      </mark>
    ) : (
      value
    ),
  );
}

/** A wording to read. With `against`, the words that only this one has are marked. */
export function WordingView({
  question,
  against = question,
}: {
  question: Question;
  against?: Question;
}): ReactNode {
  return (
    <div className="flex flex-col gap-2 wrap-anywhere">
      <p className="font-medium">
        <Words text={question.statement} other={against.statement} />
      </p>
      {SIDES.map(
        ([heading, side]) =>
          question[side].length > 0 && (
            <div key={side}>
              <p className="text-xs font-medium text-muted">{heading}</p>
              <ul className="list-disc pl-4 marker:text-muted">
                {[...pairLines(question[side], against[side]).entries()].map(([index, [text, other]]) => (
                  <li key={index}>
                    <Words text={text} other={other} />
                  </li>
                ))}
              </ul>
            </div>
          ),
      )}
      {question.context && (
        <p className="text-xs text-muted">
          <Words text={describeContext(question.context)} other={describeContext(against.context)} />
        </p>
      )}
    </div>
  );
}
