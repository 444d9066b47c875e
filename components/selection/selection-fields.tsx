import { type ReactNode, useState } from "react";
import { spaceSeparated } from "@/components/ui/field-text";
import { Field, Input, Select } from "@/components/ui/fields";
import { KINDS, SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { Selector } from "@/lib/subjects/selectors";
import { SelectorField } from "./selector-field";

/** A selection as a form holds it, and as a request takes it. */
export interface ChosenSelection {
  subject: SubjectKind;
  select?: Selector;
  when?: string;
  testNames?: string[];
}

/** The parts of a file come before the whole, and those before what a commit holds. */
export const SUBJECT_OPTIONS = SUBJECT_KINDS.toSorted(
  (a, b) => Number(KINDS[b].hasFileAround) - Number(KINDS[a].hasFileAround),
).map((kind) => [kind, KINDS[kind].description] as const);

export function holdsTests(subject: SubjectKind): boolean {
  const kind = KINDS[subject];
  return kind.foundIn === "file" && kind.testsHeld !== "none";
}

interface Props {
  label: string;
  first: ChosenSelection;
  /** Gets only what the subject has a use for. */
  onChange: (selection: ChosenSelection) => void;
}

/** It remembers what was typed for one subject while another is tried. */
export function SelectionFields({ label, first, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState({ ...first, select: first.select ?? "catch" });
  const { subject } = typed;

  function change(fields: Partial<typeof typed>): void {
    const next = { ...typed, ...fields };
    setTyped(next);
    onChange({
      subject: next.subject,
      select: next.subject === "node" ? next.select : undefined,
      when: next.when || undefined,
      testNames: holdsTests(next.subject) && next.testNames?.length ? next.testNames : undefined,
    });
  }

  const read = KINDS[subject].ownText === "diff" ? "the added lines" : "its text";
  return (
    <>
      <Field label={label}>
        <Select value={subject} options={SUBJECT_OPTIONS} onChange={(next) => change({ subject: next })} />
      </Field>
      {subject === "node" && <SelectorField value={typed.select} onChange={(select) => change({ select })} />}
      {subject === "test" && (
        <Field
          label="More calls that declare a test"
          hint="Your own wrappers, such as adminTest. The usual ones are known."
        >
          <Input
            className="font-mono text-xs"
            defaultValue={typed.testNames?.join(" ")}
            onChange={({ target }) => change({ testNames: spaceSeparated(target.value) })}
          />
        </Field>
      )}
      <Field label="Only when it matches" hint={`A regular expression for ${read}, such as fetch\\(|axios`}>
        <Input
          className="font-mono text-xs"
          placeholder="Anything"
          value={typed.when ?? ""}
          onChange={({ target }) => change({ when: target.value })}
        />
      </Field>
    </>
  );
}
