import { Stethoscope } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi, useSend } from "@/components/api/use-api";
import { useLongWork } from "@/components/api/use-long-work";
import { Button, TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import type { InstallChange } from "@/lib/install/installer";
import type { Target } from "@/lib/install/target-names";
import { uncheckedCommits } from "@/lib/install/unchecked-commits";
import { DiagnosisView } from "./diagnosis-view";
import { TargetRow } from "./target-row";
import { useHasChanged } from "./use-has-changed";

/** The rest are listed once they are in use, or asked for, so that the versions stay in sight. */
const USUAL_TARGETS: readonly Target[] = ["git", "claude", "action"];

function describeChange({ changed, notes }: InstallChange): string {
  return [changed.length > 0 ? `Changed ${changed.join(", ")}.` : "Nothing to change.", ...notes].join("\n");
}

export function InstallCard(): ReactNode {
  const targets = useApi("/install", {});
  // A hook may live where no stamp looks.
  const change = useSend("POST", "/install", {}, { refresh: targets.refetch });
  const doctor = useLongWork("The proof", "/doctor", {});
  const isOutdated = useHasChanged(doctor.data?.stamps);
  const [showsAll, setShowsAll] = useState(false);
  const isListed = ({ target, installed }: { target: Target; installed: boolean }) =>
    showsAll || installed || USUAL_TARGETS.includes(target);
  const unchecked = targets.data && uncheckedCommits(targets.data);

  function onChange(target: Target, remove: boolean) {
    // What doctor found no longer holds.
    doctor.cancel();
    if (!USUAL_TARGETS.includes(target)) setShowsAll(true);
    change.mutate({ target, remove });
  }

  return (
    <Card aria-label="Install" className="flex flex-col gap-3 p-4">
      <h3 className="font-semibold">Where this repository runs its live versions</h3>
      <Loaded query={targets}>
        {(list) => (
          <ul className="divide-y rounded-md border">
            {list.filter(isListed).map((status) => (
              <TargetRow
                key={status.target}
                status={status}
                disabled={change.isPending}
                onChange={onChange}
              />
            ))}
            {!list.every(isListed) && (
              <li className="px-3 py-2">
                <TextButton onClick={() => setShowsAll(true)}>
                  Show other agents, and the agent’s guide
                </TextButton>
              </li>
            )}
          </ul>
        )}
      </Loaded>
      {unchecked && <Notice tone="warn">{unchecked}</Notice>}
      <ErrorNotice error={change.error} />
      {change.data && <Notice>{describeChange(change.data)}</Notice>}
      <div className="flex items-center gap-3">
        {doctor.isPending ? (
          <Button onClick={doctor.cancel}>Cancel</Button>
        ) : (
          <Button
            look={unchecked || doctor.data ? "plain" : "primary"}
            icon={Stethoscope}
            onClick={() => doctor.start()}
          >
            Run doctor
          </Button>
        )}
        <p role="status" className="text-muted">
          {doctor.isPending
            ? `${doctor.progress ?? "Starting"}…`
            : "Proves that a bad commit bounces and a good one lands, through the git hooks, in a scratch clone."}
        </p>
      </div>
      <ErrorNotice error={doctor.error} />
      {doctor.data &&
        (isOutdated ? (
          <Notice>A release, a judge or a hook has changed since doctor ran. Run it again.</Notice>
        ) : (
          <DiagnosisView diagnosis={doctor.data} />
        ))}
    </Card>
  );
}
