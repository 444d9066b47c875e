import type { Question } from "@/lib/judges/question";
import type { ProposedPattern } from "../conventions/proposed-pattern";
import type { Edit } from "./edit";
import type { Figures } from "./measure";

export interface Fault {
  rule: "words" | "quote" | "narrow" | "hardest" | "pinned" | "no-gain" | "unscored";
  reason: string;
}

export interface Rejected extends Fault {
  step: number;
  edit: Edit;
  description: string;
}

export interface Accepted {
  step: number;
  edit: Edit;
  description: string;
  reason: string;
  /** The variant that it was saved as, and the one that it is an edit of. */
  variant: string;
  parent: string;
  question: Question;
  figures: Figures;
}

export const STOPS = {
  exhausted: "No proposal is left that helps.",
  steps: "It took as many steps as it may. Improve the last survivor to go on.",
  budget: "The budget of requests is spent. Raise it to go on: what was scored is not asked again.",
  cancelled: "Cancelled. What had survived is saved.",
  failed: "The judge failed. What had survived is saved.",
  "dry-run": "A dry run: nothing was asked or saved.",
};

/** A search so far. Every figure is of the tune split. */
export interface SearchLog {
  variant: string;
  model: string | null;
  budget: number;
  requests: number;
  /** What it is doing now. */
  doing: string;
  /** Labelled cases, and how many of them are left out because the first wording has no score for them. */
  cases: number;
  unscored: number;
  restsOnMutants: boolean;
  /** At the wording's working threshold, as are a survivor's figures. */
  before: Figures | null;
  /** The last survivor against the first wording, in the leaderboard's words. */
  comparison?: string | null;
  accepted: Accepted[];
  rejected: Rejected[];
  /** One proposed from the labels and saved as `variant`, since it gets fewer verdicts wrong than anything else found. */
  pattern?: ProposedPattern & { variant: string };
  warnings: string[];
  stopped: keyof typeof STOPS | null;
  error: string | null;
}
