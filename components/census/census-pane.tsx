import { type ReactNode, useState } from "react";
import { Skips } from "@/components/import/skips";
import { WorkStatus } from "@/components/import/work-status";
import { Button } from "@/components/ui/button";
import { Card, Column, Heading } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Warnings } from "@/components/ui/notice";
import { formatCount } from "@/lib/base/text/format";
import type { Census, ThemeTally } from "@/lib/importers/sessions/census";
import { describeReading } from "@/lib/importers/sessions/session-counts";
import { StartDialog } from "./start-dialog";
import { ThemeCard } from "./theme-card";
import { useCensus } from "./use-census";

function Counts({ census }: { census: Census }): ReactNode {
  const counts = [
    ["Sessions", census.sessions],
    ["With edits", census.withEdits],
    ["Needing a correction", census.withCorrections],
  ] as const;
  return (
    <Card>
      <dl className="grid grid-cols-3 divide-x">
        {counts.map(([name, count]) => (
          <div key={name} className="px-4 py-3">
            <dt className="text-muted">{name}</dt>
            <dd className="text-2xl font-semibold tabular-nums">{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

/** What people keep correcting in these transcripts, and the way from there to a rubric. */
export function CensusPane({ paths }: { paths: string[] }): ReactNode {
  const { work, count } = useCensus();
  const [starting, setStarting] = useState<ThemeTally>();
  const census = work.data;

  if (!census) {
    return (
      <>
        <WorkStatus work={work} />
        {!work.isPending && (
          <Empty
            title="What should we check?"
            action={
              <Button look="primary" onClick={() => count(paths)}>
                Take a census
              </Button>
            }
          >
            See what people keep correcting in past sessions, and start a rubric from it. Or press Preview to
            see the cases for a set.
          </Empty>
        )}
      </>
    );
  }

  return (
    <div className="overflow-auto">
      <Column>
        <Heading actions={<Button onClick={() => count(paths)}>Count again</Button>}>
          What should we check?
        </Heading>
        <Warnings of={census.warnings} />
        <Counts census={census} />
        <p className="text-muted">
          {describeReading(census)}{" "}
          {census.themes.length > 0
            ? census.method
            : "Name other transcripts, or import specs or PRs instead."}
        </p>
        <Skips of={census.skipped} />
        {census.themes.map((theme) => (
          <ThemeCard key={theme.id} theme={theme} onStart={() => setStarting(theme)} />
        ))}
      </Column>
      {starting && (
        <StartDialog
          theme={starting}
          paths={work.variables?.paths ?? paths}
          onClose={() => setStarting(undefined)}
        />
      )}
    </div>
  );
}
