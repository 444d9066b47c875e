import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { ReleaseChange } from "@/lib/publishing/release";
import { RELEASE_DAYS, type Release, type Version } from "@/lib/rubrics/version-schema";
import { ModeSteps } from "./mode-steps";

const MEANINGS = {
  shadow: "Logs its verdicts and prints nothing.",
  warn: "Prints a failure and lets the commit through.",
  enforce: "Rejects the commit and prints the repair message.",
};

/** No score and no gate of a merge rubric stops a commit. */
const MERGE_MEANINGS = {
  shadow: "Logs its verdicts and prints nothing. The Action calls no change eligible.",
  warn: "Says whether a change needs review, and stops no commit.",
  enforce: "The same, but it can stop a commit when the judge cannot be reached.",
};

function describeExpiry({ expires }: Release, expired: boolean): string {
  if (!expires) return "It does not expire.";
  return expired ? `Expired on ${expires}.` : `In force until ${expires}.`;
}

interface Props {
  rubricRole: Version["role"] | undefined;
  release: Release;
  expired: boolean;
  onChange: (change: ReleaseChange) => void;
}

export function RolloutCard({ rubricRole, release, expired, onChange }: Props): ReactNode {
  return (
    <Card aria-label="Rollout" className="flex flex-col gap-3 p-4">
      <h2 className="font-semibold">
        v{release.version} {expired ? "has expired" : "is live"}
      </h2>
      {expired && (
        <Notice tone="warn">
          This release expired on {release.expires}, so it only logs, whatever its mode. Renew it to put it
          back in force.
        </Notice>
      )}
      <ModeSteps
        meanings={rubricRole === "merge" ? MERGE_MEANINGS : MEANINGS}
        value={release.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <div className="flex flex-wrap items-center gap-3">
        <Checkbox
          checked={release.unchecked === "block"}
          onChange={(isOn) => onChange({ unchecked: isOn ? "block" : "allow" })}
        >
          Stop a commit when the judge cannot be reached
        </Checkbox>
        {rubricRole !== "merge" && (
          <Checkbox
            checked={release.waivers === "allow"}
            onChange={(isOn) => onChange({ waivers: isOn ? "allow" : "off" })}
          >
            Let people waive a wrong rejection, on record
          </Checkbox>
        )}
        <span className="ml-auto text-muted">{describeExpiry(release, expired)}</span>
        {release.expires && (
          <Button look={expired ? "primary" : "plain"} onClick={() => onChange({ renew: true })}>
            Renew for {RELEASE_DAYS} days
          </Button>
        )}
      </div>
    </Card>
  );
}
