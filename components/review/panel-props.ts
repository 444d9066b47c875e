import type { Question } from "@/lib/judges/question";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import type { RubricView } from "@/lib/tuning/rubric-view";

/** What a panel beside the open case is given. */
export interface PanelProps {
  view: RubricView;
  caseId: string;
  wording: ComparedWording & { question: Question };
  /** Puts a wording in the editor, and scores the open case with it. */
  onTry: (question: Question) => void;
}
