import { kept } from "./kept";

export interface Question {
  title: string;
  lines: string[];
  /** What the button that goes ahead says. */
  action: string;
}

export type OpenQuestion = Question & { answer(isSure: boolean): void };

interface News {
  text: string;
  tone: "info" | "done" | "error";
  /** A way to take back what it tells of. */
  offer?: { label: string; run(): void };
}

export const openQuestion = kept<OpenQuestion>("question");
export const passingNews = kept<News>("news");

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
export function tell(text: string, tone: News["tone"] = "done", offer?: News["offer"]): void {
  passingNews.set({ text, tone, offer });
}
