"use client";

import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi, useSend } from "@/components/api/use-api";
import { RubricScreen } from "@/components/shell/screen";
import { useName } from "@/components/shell/use-name";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Column, Heading } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import type { VersionHistory } from "@/lib/rubrics/version-history";
import type { Release } from "@/lib/rubrics/version-schema";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { ModeSelect } from "./mode-select";
import { PublishDialog } from "./publish-dialog";
import { VersionCard } from "./version-card";

export function VersionsScreen(): ReactNode {
  const name = useName();
  const history = useApi<VersionHistory>(`${rubricPath(name)}/versions`);
  const view = useApi<RubricView>(rubricPath(name)).data;
  const change = useSend<Release, Partial<Release>>("PUT", `${rubricPath(name)}/release`);
  const [isPublishing, setPublishing] = useState(false);
  const publishButton = (
    <Button look="primary" icon={Upload} disabled={!view} onClick={() => setPublishing(true)}>
      Publish
    </Button>
  );

  return (
    <RubricScreen name={name}>
      <Loaded query={history}>
        {({ versions, release }) =>
          versions.length === 0 ? (
            <Empty title="Nothing is published yet" action={publishButton}>
              A version freezes one wording, its threshold and its evidence in a file that “rubric check”
              obeys.
            </Empty>
          ) : (
            <Column>
              <Heading actions={publishButton}>Versions</Heading>
              <ErrorNotice error={change.error} />
              {versions.map((version) => (
                <VersionCard key={version.version} version={version}>
                  {release?.version === version.version ? (
                    <>
                      <Badge tone="good">live</Badge>
                      <ModeSelect
                        aria-label="Mode"
                        value={release.mode}
                        onChange={(mode) => change.mutate({ mode })}
                      />
                    </>
                  ) : (
                    <Button onClick={() => change.mutate({ version: version.version })}>
                      {release && version.version < release.version ? "Roll back to this" : "Make this live"}
                    </Button>
                  )}
                </VersionCard>
              ))}
            </Column>
          )
        }
      </Loaded>
      {isPublishing && view && <PublishDialog view={view} onClose={() => setPublishing(false)} />}
    </RubricScreen>
  );
}
