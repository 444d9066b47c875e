import type { ReactNode } from "react";
import { TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { isRubricError } from "@/lib/base/errors";
import type { DraftEditor } from "./use-draft-editor";

export function SaveProblem({ editor }: { editor: DraftEditor }): ReactNode {
  const { error } = editor;
  if (!error) return null;
  const isConflict = isRubricError(error) && error.code === "conflict";
  return (
    <Notice tone="error">
      {error.message}
      {isConflict && " Saving yours keeps whatever else was changed there."}{" "}
      <span className="inline-flex gap-3">
        <TextButton onClick={editor.discard}>
          {isConflict ? "Load the file and drop my edit" : "Drop my edit"}
        </TextButton>
        <TextButton onClick={isConflict ? editor.overwrite : editor.save}>
          {isConflict ? "Save mine over it" : "Try again"}
        </TextButton>
      </span>
    </Notice>
  );
}
