"use client";

import { Upload } from "lucide-react";
import { parseAsInteger, useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import type { ResultOf } from "@/components/api/route-types";
import { useApi, useSend } from "@/components/api/use-api";
import { InstallCard } from "@/components/install/install-card";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Column, Heading } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice, Warnings } from "@/components/ui/notice";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { DamagedCard } from "./damaged-card";
import { DiffDialog } from "./diff-dialog";
import { PreviewDialog } from "./preview-dialog";
import { PublishDialog } from "./publish-dialog";
import { ResolveCard } from "./resolve-card";
import { RolloutCard } from "./rollout-card";
import { VersionCard } from "./version-card";

const ADDRESS = { from: parseAsInteger, to: parseAsInteger, preview: parseAsInteger };

interface Props {
  name: string;
  history: ResultOf<"GET", "/rubrics/[name]/versions">;
  view?: RubricView;
  publishButton: ReactNode;
}

function Versions({ name, history, view, publishButton }: Props): ReactNode {
  const { versions, damaged, release, expired, disputedScores } = history;
  const [address, go] = useQueryStates(ADDRESS);
  const change = useSend("PUT", "/rubrics/[name]/release", { name });
  const [from, to] = [address.from, address.to].map((number) =>
    versions.find(({ version }) => version === number),
  );
  return (
    <Column width="wide">
      {/* The button that rolls back may be far down the page. */}
      <div className="sticky top-2 z-10 empty:hidden">
        <ErrorNotice error={change.error} />
        <Warnings of={change.data?.warnings ?? []} />
      </div>
      <div className="grid items-start gap-3 2xl:grid-cols-[31rem_minmax(0,1fr)] 2xl:gap-5">
        <div className="flex flex-col gap-3">
          {release && (
            <RolloutCard
              rubricRole={versions.find(({ version }) => version === release.version)?.role}
              release={release}
              expired={expired}
              onChange={change.mutate}
            />
          )}
          <InstallCard />
        </div>
        <div className="flex flex-col gap-3">
          <Heading actions={publishButton}>Versions</Heading>
          {[...versions, ...damaged]
            .sort((a, b) => b.version - a.version)
            .map((version) => {
              const number = version.version;
              if (!("evidence" in version)) return <DamagedCard key={number} {...version} />;
              const earlier = versions.find((each) => each.version < number);
              return (
                <VersionCard key={number} version={version}>
                  {earlier && (
                    <Button onClick={() => go({ from: earlier.version, to: number })}>Compare</Button>
                  )}
                  <Button onClick={() => go({ preview: number })}>Preview on commits</Button>
                  {release?.version === number ? (
                    <Badge tone={expired ? "warn" : "good"}>
                      {expired ? "expired" : `live, ${release.mode}`}
                    </Badge>
                  ) : (
                    <Button onClick={() => change.mutate({ version: number })}>
                      {release && number < release.version ? "Roll back to this" : "Make this live"}
                    </Button>
                  )}
                </VersionCard>
              );
            })}
        </div>
      </div>
      {from && to && (
        <DiffDialog
          versions={versions}
          from={from}
          to={to}
          later={disputedScores}
          view={view}
          onPick={go}
          onClose={() => go(null)}
        />
      )}
      {address.preview !== null && (
        <PreviewDialog rubric={name} version={address.preview} onClose={() => go(null)} />
      )}
    </Column>
  );
}

export function VersionsScreen(): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]/versions", { name });
  const { data: view, error: draftError } = useApi("/rubrics/[name]", { name });
  const { data: shared = [] } = useApi("/rubrics/[name]/resolve", { name });
  // The error would only name the command that the card runs.
  const isClashing = shared.length > 0 && !query.isSuccess;
  const [isPublishing, setPublishing] = useState(false);
  const publishButton = (
    <Button look="primary" icon={Upload} disabled={!view} onClick={() => setPublishing(true)}>
      Publish
    </Button>
  );

  return (
    <RubricScreen name={name}>
      <ResolveCard name={name} shared={shared} />
      {draftError && !query.error && !isClashing && (
        <div className="p-4 pb-0">
          <Notice tone="error">The draft cannot be published. {draftError.message}</Notice>
        </div>
      )}
      {!isClashing && (
        <Loaded query={query}>
          {(history) =>
            history.versions.length + history.damaged.length === 0 ? (
              <Empty title="Nothing is published yet" action={publishButton}>
                A version freezes one wording, its threshold and its evidence in a file that “rubric check”
                obeys.
              </Empty>
            ) : (
              <Versions name={name} history={history} view={view} publishButton={publishButton} />
            )
          }
        </Loaded>
      )}
      {isPublishing && view && <PublishDialog view={view} onClose={() => setPublishing(false)} />}
    </RubricScreen>
  );
}
