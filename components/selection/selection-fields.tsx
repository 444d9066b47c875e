import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "@/components/ui/fields";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { Selector } from "@/lib/subjects/selectors";
import { SelectorField } from "./selector-field";

/** A selection as a form holds it, and as a request takes it. */
export interface ChosenSelection<Kind extends SubjectKind = SubjectKind> {
  subject: Kind;
  select?: Selector;
  when?: string;
  testNames?: string[];
}

/** The parts of a file come before the whole, and those before what a commit holds. */
const MENU: SubjectKind[] = ["test", "comment", "function", "node", "file", "hunk", "message", "change"];

export function subjectOptions<Kind extends SubjectKind>(
  kinds: readonly Kind[],
): (readonly [Kind, string])[] {
  return kinds
    .toSorted((a, b) => MENU.indexOf(a) - MENU.indexOf(b))
    .map((kind) => [kind, KINDS[kind].description] as const);
}

function holdsTests(subject: SubjectKind): boolean {
  const kind = KINDS[subject];
  return kind.foundIn === "file" && kind.testsHeld !== "none";
}

interface Props<Kind extends SubjectKind> {
  label: string;
  subjects: readonly Kind[];
  first: ChosenSelection<Kind>;
  /** Gets only what the subject has a use for. */
  onChange: (selection: ChosenSelection<Kind>) => void;
}

/** It remembers what was typed for one subject while another is tried. */
export function SelectionFields<Kind extends SubjectKind>({
  label,
  subjects,
  first,
  onChange,
}: Props<Kind>): ReactNode {
  const [saved] = useState(first.select ?? "catch");
  const [typed, setTyped] = useState({ ...first, select: saved });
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

  const read = KINDS[subject].ownText === "diff" ? "the added lines" : `the ${subject}’s text`;
  return (
    <>
      <Field label={label}>
        <Select
          value={subject}
          options={subjectOptions(subjects)}
          onChange={(next) => change({ subject: next })}
        />
      </Field>
      {subject === "node" && (
        <SelectorField value={typed.select} saved={saved} onChange={(select) => change({ select })} />
      )}
      {subject === "test" && (
        <Field label="More calls that declare a test" hint="Your own wrappers. The usual ones are known.">
          <Input
            className="font-mono text-xs"
            placeholder="adminTest"
            defaultValue={typed.testNames?.join(" ")}
            onChange={({ target }) => change({ testNames: target.value.split(/[\s,]+/).filter(Boolean) })}
          />
        </Field>
      )}
      <Field
        label="Only when it matches"
        hint={`A regular expression, tried on ${read}. Leave it empty for all.`}
      >
        <Input
          className="font-mono text-xs"
          placeholder="fetch\(|axios"
          value={typed.when ?? ""}
          onChange={({ target }) => change({ when: target.value })}
        />
      </Field>
    </>
  );
}
