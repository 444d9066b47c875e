import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/fields";
import type { Question } from "@/lib/judges/question";
import { CONTEXT_NAMES, type ContextKind } from "@/lib/subjects/context";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";

interface Props {
  subject: SubjectKind;
  chosen: Question["context"];
  onChange: (context: Question["context"]) => void;
}

/** What one wording lets the judge read beside the subject. */
export function ContextPicker({ subject, chosen = [], onChange }: Props): ReactNode {
  const { contexts } = KINDS[subject];

  function choose(kind: ContextKind, isOn: boolean): void {
    const next = contexts.filter((each) => (each === kind ? isOn : chosen.includes(each)));
    onChange(next.length > 0 ? next : undefined);
  }

  if (contexts.length === 0) return null;
  return (
    <fieldset
      aria-label="The judge also reads"
      className="flex flex-wrap gap-x-3 gap-y-1 px-1.5 text-xs text-muted"
    >
      <span className="font-medium">The judge also reads</span>
      {contexts.map((kind) => (
        <Checkbox key={kind} checked={chosen.includes(kind)} onChange={(isOn) => choose(kind, isOn)}>
          {CONTEXT_NAMES[kind]}
        </Checkbox>
      ))}
    </fieldset>
  );
}
