import type { ReactNode } from "react";
import { useName } from "@/components/shell/use-name";
import { linesOf } from "@/components/ui/field-text";
import { Select, Textarea } from "@/components/ui/fields";
import { useTyped } from "@/components/ui/kept";
import { type Pattern, passesOnMatch, regexLinesOf } from "@/lib/rubrics/pattern-schema";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { patternOf, ruleOf } from "@/lib/subjects/selectors";

const MOST_ROWS = 11;

const FORMS = {
  regex: {
    name: "its text matches",
    hint: "A regular expression a line, such as console\\.log. One match is enough.",
  },
  rule: {
    name: "its code holds",
    hint: "An ast-grep pattern, such as console.error($$$), or a rule as JSON.",
  },
  onlyPaths: { name: "every path matches", hint: "A glob a line, such as docs/**." },
};
type Form = keyof typeof FORMS;

const formOf = ({ rule, onlyPaths }: Pattern): Form => (rule ? "rule" : onlyPaths ? "onlyPaths" : "regex");

function textOf(pattern: Pattern): string {
  const { rule, onlyPaths = regexLinesOf(pattern) } = pattern;
  return rule ? (patternOf(rule) ?? JSON.stringify(rule, null, 2)) : onlyPaths.join("\n");
}

function patternFrom(form: Form, text: string, { field, not }: Pattern): Pattern {
  const lines = linesOf(text);
  if (form === "rule") return { rule: ruleOf(text.trim()), not };
  return form === "onlyPaths"
    ? { onlyPaths: lines, not }
    : { regex: lines.length > 1 ? lines : lines[0], field, not };
}

interface Props {
  variant: string;
  pattern: Pattern;
  subject: SubjectKind;
  passWhen: boolean;
  /** Called when an edit is finished. Nothing is saved while the text is empty. */
  onChange: (pattern: Pattern) => void;
}

export function PatternEditor({ variant, pattern, subject, passWhen, onChange }: Props): ReactNode {
  const [edit, setEdit] = useTyped<{ form: Form; text: string }>(`pattern ${useName()} ${variant}`);
  const { form, text } = edit ?? { form: formOf(pattern), text: textOf(pattern) };
  const hasCode = KINDS[subject].ownText !== "message";
  function finish(): void {
    if (!edit || text.trim() === "") return;
    onChange(patternFrom(form, text, pattern));
    setEdit(undefined);
  }
  return (
    <fieldset aria-label="Pattern" className="flex min-w-0 flex-col gap-2">
      <div className="flex flex-wrap items-center gap-1.5 px-1.5">
        It
        <Select
          aria-label="Verdict on a match"
          value={passesOnMatch(pattern, passWhen) ? "passes" : "fails"}
          options={["passes", "fails"]}
          onChange={(value) => onChange({ ...pattern, not: (value === "passes") !== passWhen || undefined })}
        />
        when
        <Select
          aria-label="Kind of pattern"
          value={form}
          options={(Object.keys(FORMS) as Form[])
            .filter((each) => hasCode || each !== "rule")
            .map((each) => [
              each,
              each === "regex" && pattern.field ? `its ${pattern.field} matches` : FORMS[each].name,
            ])}
          onChange={(next) => setEdit(next === formOf(pattern) ? undefined : { form: next, text: "" })}
        />
      </div>
      <Textarea
        aria-label="Pattern text"
        wrap="off"
        rows={Math.min(MOST_ROWS, text.split("\n").length + 1)}
        className="font-mono text-xs leading-5"
        value={text}
        onChange={({ target }) => setEdit({ form, text: target.value })}
        onBlur={finish}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && finish()}
      />
      <p className="px-1.5 text-xs text-muted">
        {FORMS[form].hint}{" "}
        {edit ? (
          <strong>Not saved yet: leave the field to save and score it.</strong>
        ) : (
          "It is scored when you leave the field."
        )}
      </p>
    </fieldset>
  );
}
