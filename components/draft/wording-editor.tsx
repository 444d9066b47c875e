import type { ReactNode } from "react";
import { GrowingText } from "@/components/ui/growing-text";
import type { Words } from "@/lib/judges/question";
import { CriteriaEditor } from "./criteria-editor";

interface Props {
  question: Words;
  onChange: (fields: Partial<Words>) => void;
  /** Focus has left the wording. */
  onLeave: () => void;
  /** Ctrl+Enter. */
  onSubmit: () => void;
  /** What stands under the criteria. */
  children?: ReactNode;
}

export function WordingEditor({ question, onChange, onLeave, onSubmit, children }: Props): ReactNode {
  return (
    <fieldset
      aria-label="Wording"
      className="@container flex min-w-0 flex-col gap-2"
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && onLeave()}
      onKeyDown={(event) => {
        if (event.key === "Escape") (event.target as HTMLElement).blur();
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        onSubmit();
      }}
    >
      <GrowingText
        aria-label="Statement"
        placeholder="A statement that is true or false of the code"
        className="flex-none text-[14px] font-medium"
        value={question.statement}
        onChange={(event) => onChange({ statement: event.target.value })}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div className="grid gap-1 @sm:grid-cols-2">
        <CriteriaEditor
          heading="True when"
          lines={question.trueWhen}
          onChange={(trueWhen) => onChange({ trueWhen })}
        />
        <CriteriaEditor
          heading="False when"
          lines={question.falseWhen}
          onChange={(falseWhen) => onChange({ falseWhen })}
        />
      </div>
      {children}
    </fieldset>
  );
}
