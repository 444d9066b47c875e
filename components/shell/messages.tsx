import { type ReactNode, useEffect } from "react";
import { dropFailedSave, failedSaves, saveInTurn } from "@/components/api/saves";
import { openQuestion, passingNews } from "@/components/ui/ask";
import { TextButton } from "@/components/ui/button";
import { useKept } from "@/components/ui/kept";
import { lazyDialog } from "@/components/ui/lazy-dialog";
import { Notice } from "@/components/ui/notice";

const QuestionDialog = lazyDialog(
  async () => (await import("@/components/ui/question-dialog")).QuestionDialog,
);

const NEWS_MS = 6000;

/** What any screen may have to say or ask. It floats, so that nothing moves under the keys. */
export function Messages(): ReactNode {
  const failed = useKept(failedSaves);
  const news = useKept(passingNews);
  const question = useKept(openQuestion);
  useEffect(() => {
    const timer = news && setTimeout(() => passingNews.set(undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <>
      <div className="pointer-events-none fixed bottom-14 left-4 z-10 flex max-h-1/2 w-md flex-col justify-end gap-2 *:rounded-md *:border *:shadow-lg">
        {failed?.map((save) => (
          <Notice key={save.key} tone="error">
            {save.what} was not saved. {save.message}{" "}
            <span className="pointer-events-auto inline-flex gap-3">
              <TextButton onClick={() => saveInTurn(save)}>Try again</TextButton>
              <TextButton onClick={() => dropFailedSave(save.key)}>Drop it</TextButton>
            </span>
          </Notice>
        ))}
        {news && (
          <Notice tone={news.tone}>
            {news.text}{" "}
            {news.offer && (
              <span className="pointer-events-auto">
                <TextButton onClick={news.offer.run}>{news.offer.label}</TextButton>
              </span>
            )}
          </Notice>
        )}
      </div>
      {question && <QuestionDialog question={question} onClose={() => question.answer(false)} />}
    </>
  );
}
