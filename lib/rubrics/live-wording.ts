import type { Question } from "@/lib/judges/question";

/** Stands for the live version where a variant's id is asked for. No variant can have this id. */
export const LIVE = "@live";

/** As much of the live version as a threshold depends on. */
export interface LiveWording {
  version: number;
  variant: string;
  question: Question;
  threshold: number;
  passWhen: boolean;
  model: string;
}
