import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { ReleaseChange } from "@/lib/publishing/release";
import { RELEASE_DAYS, type Release } from "@/lib/rubrics/version-schema";
import { ModeSteps } from "./mode-steps";

const MEANINGS = {
  shadow: "Logs its verdicts and prints nothing. Start here.",
  warn: "Prints a failure and lets the commit through.",
  enforce: "Rejects the commit and prints the repair message.",
};

interface Props {
  release: Release;
  expired: boolean;
  onChange: (change: ReleaseChange) => void;
}

export function RolloutCard({ release, expired, onChange }: Props): ReactNode {
  return (
    <Card aria-label="Rollout" className="flex flex-col gap-3 p-4">
      <h2 className="font-semibold">v{release.version} is live</h2>
      {expired && (
        <Notice tone="warn">
          This release expired on {release.expires}, so it only logs, whatever its mode. Renew it to put it
          back in force.
        </Notice>
      )}
      <ModeSteps meanings={MEANINGS} value={release.mode} onChange={(mode) => onChange({ mode })} />
      <div className="flex flex-wrap items-center gap-3">
        <Checkbox
          checked={release.unchecked === "block"}
          onChange={(isOn) => onChange({ unchecked: isOn ? "block" : "allow" })}
        >
          Stop a commit when the judge cannot be reached
        </Checkbox>
        <span className="ml-auto text-muted">
          {release.expires ? `In force until ${release.expires}.` : "It does not expire."}
        </span>
        {release.expires && (
          <Button look={expired ? "primary" : "plain"} onClick={() => onChange({ renew: true })}>
            Renew for {RELEASE_DAYS} days
          </Button>
        )}
      </div>
    </Card>
  );
}
