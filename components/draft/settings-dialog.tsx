import { type ReactNode, useRef, useState } from "react";
import { GlobFields } from "@/components/selection/glob-fields";
import { type ChosenSelection, SelectionFields } from "@/components/selection/selection-fields";
import { SubjectCountPane } from "@/components/selection/subject-count-pane";
import { textIn } from "@/components/ui/field-text";
import { Checkbox, Field, Input, Select, Textarea } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { fromPercent, toPercent } from "@/components/ui/percent";
import { capOf, cappedError } from "@/lib/base/stats/error-cap";
import { isExampleSet } from "@/lib/rubrics/examples";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { MoreSettings, moreSettingsOf } from "./more-settings";
import { SaveProblem } from "./save-problem";
import type { DraftEditor } from "./use-draft-editor";

export function SettingsDialog({
  view,
  editor,
  onClose,
}: {
  view: RubricView;
  editor: DraftEditor;
  onClose: () => void;
}): ReactNode {
  const { rubric } = editor;
  const goBack = useRef<() => void>(undefined);
  const [sets, setSets] = useState(view.sets);
  const [capped, setCapped] = useState<keyof Rubric["target"]>(cappedError(rubric.target));
  const [passWhen, setPassWhen] = useState(`${rubric.passWhen}`);
  const [{ when, testNames, ...what }, setSelection] = useState<ChosenSelection>({
    subject: rubric.subject,
    select: rubric.select,
    when: rubric.applies.when,
    testNames: rubric.applies.testNames,
  });
  const [globs, setGlobs] = useState({ include: rubric.applies.include, exclude: rubric.applies.exclude });
  const applies = { ...globs, when, testNames };
  const [more, setMore] = useState(moreSettingsOf(rubric));
  // Gates judge no subject.
  const asks = rubric.variants.length > 0;
  const keepsOldCases =
    what.subject !== view.rubric.subject && view.rows.some(({ set }) => sets.includes(set));

  async function submit(form: FormData): Promise<void> {
    goBack.current ??= editor.checkpoint();
    editor.change((draft) => ({
      ...draft,
      title: textIn(form, "title").trim() || undefined,
      ...what,
      ...more,
      applies,
      passWhen: passWhen === "true",
      target: { [capped]: fromPercent(textIn(form, "cap")) },
      sets: sets.join() === view.sets.join() ? draft.sets : sets,
      repair: textIn(form, "repair"),
    }));
    if (await editor.save()) onClose();
  }

  return (
    <FormDialog
      title="Settings"
      action="Save"
      asksToDiscard
      aside={asks && <SubjectCountPane question={{ ...what, ...applies }} />}
      onSubmit={submit}
      onClose={() => {
        goBack.current?.();
        onClose();
      }}
    >
      {rubric.description && <p className="text-muted">{rubric.description}</p>}
      <Field label="Title">
        <Input name="title" defaultValue={rubric.title} data-autofocus />
      </Field>
      {asks && (
        <SelectionFields
          label="Each judgment is about"
          first={{ ...what, when, testNames }}
          onChange={setSelection}
        />
      )}
      {keepsOldCases && (
        <Notice tone="warn">
          The labeled sets below hold {view.rubric.subject}s. Untick them, and import {what.subject}s into a
          new set.
        </Notice>
      )}
      <GlobFields value={globs} onChange={setGlobs} />
      <Field label="Repair message" hint="Printed, word for word, when a check fails.">
        <Textarea name="repair" rows={4} required defaultValue={rubric.repair} />
      </Field>
      <div className="grid grid-cols-[auto_auto_6rem] gap-3" hidden={!asks}>
        <Field label="The statement describes">
          <Select
            value={passWhen}
            onChange={setPassWhen}
            options={[
              ["true", "good code"],
              ["false", "bad code"],
            ]}
          />
        </Field>
        <Field label="Target: keep down">
          <Select
            value={capped}
            onChange={setCapped}
            options={[["falseRejections", "false rejections"], "misses"]}
          />
        </Field>
        <Field label="To at most (%)">
          <Input
            name="cap"
            type="number"
            required
            min={0.01}
            max={99}
            step="any"
            defaultValue={toPercent(capOf(rubric.target))}
          />
        </Field>
      </div>
      <fieldset className="flex flex-col gap-1">
        <legend className="mb-1 font-medium">Labeled sets</legend>
        {[...new Set([...view.sets, ...view.allSets])].map((set) => (
          <Checkbox
            key={set}
            checked={sets.includes(set)}
            onChange={(isOn) => setSets(isOn ? [...sets, set] : sets.filter((each) => each !== set))}
          >
            {set}
          </Checkbox>
        ))}
      </fieldset>
      <MoreSettings
        value={more}
        subject={what.subject}
        hasExamples={sets.some(isExampleSet)}
        asks={asks}
        onChange={setMore}
      />
      <SaveProblem editor={editor} />
    </FormDialog>
  );
}
