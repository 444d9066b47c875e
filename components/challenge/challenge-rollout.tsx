import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi, useSend } from "@/components/api/use-api";
import { TextLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { ModeSteps } from "@/components/versions/mode-steps";
import { describeLogged } from "@/lib/monitor/describe-live-challenge";
import type { Challenge } from "@/lib/rubrics/rubric-schema";
import { isPublished } from "@/lib/tuning/challenge/is-published";
import { RefutationTable } from "./refutation-table";

const MEANINGS = {
  shadow: "Logs its answer and prints nothing. Start here.",
  confirm: "Prints its answer beside the rejection, which stands.",
  enforce: "Lets a refuted rejection through as an advisory.",
};

export function ChallengeRollout({ name, draft }: { name: string; draft: Challenge | undefined }): ReactNode {
  const { data: live, error } = useApi("/rubrics/[name]/challenge/live", { name });
  const release = useSend("PUT", "/rubrics/[name]/release", { name });
  const isAhead = draft && live !== undefined && !(live && isPublished(draft, live.challenge));
  return (
    <>
      <ErrorNotice error={error ?? release.error} />
      {isAhead && (
        <Notice>
          This challenge is not live.{" "}
          <TextLink href={`${rubricPath(name)}/versions`}>Publish a version</TextLink> to start it in shadow.
        </Notice>
      )}
      {live && (
        <Card aria-label="Rollout of the challenge" className="flex flex-col gap-3 p-4">
          <div>
            <h2 className="font-semibold">The challenge of v{live.version} is live</h2>
            <p className="text-muted">{describeLogged(live)}</p>
          </div>
          <ModeSteps
            meanings={MEANINGS}
            value={live.mode}
            onChange={(challenge) => release.mutate({ challenge })}
          />
          <RefutationTable
            caption="Refuted in the holdout when published"
            evidence={live.challenge.evidence.holdout}
          />
        </Card>
      )}
    </>
  );
}
