import { type UseQueryResult, useQueryClient } from "@tanstack/react-query";
import { useQueryState } from "nuqs";
import { apiQuery, useApi } from "@/components/api/use-api";
import { type LongWork, useLongWork } from "@/components/api/use-long-work";
import { type DraftEditor, useDraftEditor } from "@/components/draft/use-draft-editor";
import { type Challenge, challengeSchema } from "@/lib/rubrics/rubric-schema";
import type { ChallengeReport } from "@/lib/tuning/challenge/challenge-report";
import type { RubricView } from "@/lib/tuning/rubric-view";

const BLANK: Challenge = { ...challengeSchema.parse({ statement: "-" }), statement: "" };

export interface ChallengeEditor {
  draft: DraftEditor;
  report: UseQueryResult<ChallengeReport>;
  scoring: LongWork<"/rubrics/[name]/challenge">;
  change(fields: Partial<Challenge>): void;
  /** Resolves to whether the file now holds the edit. */
  save(): Promise<boolean>;
  score(): void;
  remove(): void;
  chooseVariant(id: string): void;
}

export function useChallenge(view: RubricView): ChallengeEditor {
  const client = useQueryClient();
  const draft = useDraftEditor(view);
  const [asked, chooseVariant] = useQueryState("variant");
  const variant = asked || undefined;
  const params = { name: view.name, query: { variant } };
  const report = useApi("/rubrics/[name]/challenge", view.rubric.challenge ? params : null);
  const scoring = useLongWork("Scoring the challenge", "/rubrics/[name]/challenge", { name: view.name });
  const refresh = () => client.invalidateQueries(apiQuery("/rubrics/[name]/challenge", params));

  async function save(): Promise<boolean> {
    // A challenge that has only been started is not yet an edit to keep.
    if (!view.rubric.challenge && !draft.rubric.challenge?.statement.trim()) return false;

    const isSaved = await draft.save();
    await refresh();
    return isSaved;
  }

  return {
    draft,
    report,
    scoring,
    change: (fields) =>
      draft.change((rubric) => ({ ...rubric, challenge: { ...BLANK, ...rubric.challenge, ...fields } })),
    save,
    async score() {
      if (await save()) await scoring.start({ variant }).then(refresh);
    },
    remove: () => draft.commit((rubric) => ({ ...rubric, challenge: undefined })),
    chooseVariant,
  };
}
