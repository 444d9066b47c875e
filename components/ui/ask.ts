import { kept } from "./kept";

export interface Question {
  title: string;
  lines: string[];
  /** What the button that goes ahead says. */
  action: string;
}

export type OpenQuestion = Question & { answer(isSure: boolean): void };

export const openQuestion = kept<OpenQuestion>("question");
export const passingNews = kept<{ text: string; tone: "info" | "done" | "error" }>("news");

/** Resolves to whether the person wants to go ahead. */
export function askFirst(question: Question): Promise<boolean> {
  openQuestion.get()?.answer(false);
  return new Promise((resolve) => {
    function answer(isSure: boolean): void {
      openQuestion.set(undefined);
      resolve(isSure);
    }
    openQuestion.set({ ...question, answer });
  });
}

/** Says for a moment what a key did, where the screen itself would not show it. */
export function tell(text: string, tone: "info" | "done" | "error" = "done"): void {
  passingNews.set({ text, tone });
}
