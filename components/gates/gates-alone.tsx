import { Plus, Settings2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { PublishDialog, SettingsDialog } from "@/components/calibrate/lazy-dialogs";
import { useDialog } from "@/components/calibrate/use-dialog";
import { RubricActions } from "@/components/draft/rubric-actions";
import { SaveProblem } from "@/components/draft/save-problem";
import type { DraftEditor } from "@/components/draft/use-draft-editor";
import { Button } from "@/components/ui/button";
import { Column, Toolbar } from "@/components/ui/card";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { GatesSection } from "./gates-section";
import { SetupWarnings } from "./setup-warnings";

/** Calibrate, for a rubric that asks no question. */
export function GatesAlone({ view, editor }: { view: RubricView; editor: DraftEditor }): ReactNode {
  const { title = view.name, description, subject } = editor.rubric;
  const [dialog, setDialog] = useDialog();
  const closeDialog = () => setDialog(null);

  function addQuestion(): void {
    const variant = {
      id: "first",
      statement: `This ${subject} is easy to follow.`,
      trueWhen: [],
      falseWhen: [],
    };
    editor.commit((draft) => ({ ...draft, variants: [variant] }));
  }

  return (
    <>
      <Toolbar>
        <span className="mr-auto text-muted">
          Gates alone: no judge is asked, so there is nothing to score.
        </span>
        <Button icon={Plus} onClick={addQuestion}>
          Add a question
        </Button>
        <Button icon={Settings2} onClick={() => setDialog("settings")}>
          Settings
        </Button>
        <Button
          icon={Upload}
          look="primary"
          onClick={() => void editor.save().then((isSaved) => isSaved && setDialog("publish"))}
        >
          Publish
        </Button>
      </Toolbar>
      <Column>
        {dialog !== "settings" && <SaveProblem editor={editor} />}
        <h2 className="text-lg font-semibold">{title}</h2>
        {description && <p className="text-muted">{description}</p>}
        <SetupWarnings rubric={view.name} about="applies" />
        <GatesSection view={view} editor={editor} />
        <RubricActions name={view.name} />
      </Column>
      {dialog === "settings" && <SettingsDialog view={view} editor={editor} onClose={closeDialog} />}
      {dialog === "publish" && <PublishDialog view={view} onClose={closeDialog} />}
    </>
  );
}
