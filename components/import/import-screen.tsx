"use client";

import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { useLongWork } from "@/components/api/use-long-work";
import { CensusPane } from "@/components/census/census-pane";
import { SubjectCountPane } from "@/components/selection/subject-count-pane";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Field, Input } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Segments } from "@/components/ui/segments";
import type { Overview } from "@/lib/overview/overview";
import { FileForm } from "./file-form";
import { ImportOutcome } from "./import-outcome";
import { PrsForm } from "./prs-form";
import { SessionsForm } from "./sessions-form";
import { firstSources, isWholeChange, offeredSet, selectionIn, sourceToSend } from "./source-form";
import { SpecsForm } from "./specs-form";
import { WorkStatus } from "./work-status";

const KINDS = [
  ["specs", "Repository"],
  ["prs", "PRs"],
  ["sessions", "Sessions"],
  ["file", "File"],
] as const;

const PREVIEW_SOON_MS = 300;

const ADDRESS = { set: parseAsString, from: parseAsStringLiteral(KINDS.map(([kind]) => kind)) };

function Import({ overview }: { overview: Overview }): ReactNode {
  const [address, go] = useQueryStates(ADDRESS);
  const rubrics = overview.rubrics.flatMap((rubric) => ("error" in rubric ? [] : [rubric]));
  const [rubric] = useState(() =>
    rubrics.find(({ sets, subject }) =>
      address.set === null ? isWholeChange(subject) === (address.from === "prs") : sets.includes(address.set),
    ),
  );
  const [typedSet, setSet] = useState<string>();
  const [sources, setSources] = useState(() => firstSources(rubric));
  const kind = address.from ?? (rubric && isWholeChange(rubric.subject) ? "prs" : "specs");
  const { globs = [], commit, depth } = sources.specs;
  const set = typedSet ?? offeredSet(overview, address.set ?? rubric?.sets[0] ?? "", sources[kind]);
  const work = useLongWork("The import", "/sets/[name]/import", { name: set.trim() }, "import");
  const previewTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isWriting = work.isPending && !work.body?.dryRun;

  function onChange(fields: object): void {
    setSources((all) => ({ ...all, [kind]: { ...all[kind], ...fields } }));
    // An outcome that no longer fits the form gives way.
    if ((kind === "specs" || kind === "file") && !isWriting) work.cancel();
  }

  function start(dryRun: boolean): void {
    clearTimeout(previewTimer.current);
    const using = rubrics.find(({ sets }) => sets.includes(set.trim()));
    void work.start({ source: sourceToSend(sources[kind], using), dryRun });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    start((event.nativeEvent as SubmitEvent).submitter?.getAttribute("value") !== "import");
  }

  // A file is quick to read, so what it would add or change is always shown before the write.
  const file = kind === "file" && set.trim() ? sources.file : undefined;
  const preview = useEffectEvent(() => isWriting || start(true));
  useEffect(() => {
    if (!set || !(file?.map?.code || file?.map?.diff || file?.map?.message)) return;
    previewTimer.current = setTimeout(preview, PREVIEW_SOON_MS);
    return () => clearTimeout(previewTimer.current);
  }, [file, set]);

  return (
    <div className="flex min-h-0 flex-1">
      <form
        onSubmit={submit}
        className="flex w-96 shrink-0 flex-col gap-4 overflow-auto border-r bg-surface p-4 *:shrink-0"
      >
        <Segments
          label="Source"
          value={kind}
          options={KINDS}
          onChange={(from) => {
            if (!isWriting) work.cancel();
            void go({ from });
          }}
        />
        {kind === "specs" && <SpecsForm source={sources.specs} onChange={onChange} />}
        {kind === "prs" && <PrsForm source={sources.prs} onChange={onChange} />}
        {kind === "sessions" && <SessionsForm source={sources.sessions} onChange={onChange} />}
        {kind === "file" && <FileForm source={sources.file} onChange={onChange} />}
        <Field label="Into the set" hint="A new name starts a new set. Importing twice adds nothing.">
          <Input required list="sets" value={set} onChange={(event) => setSet(event.target.value)} />
        </Field>
        <datalist id="sets">
          {[
            ...new Set([...overview.sets.map(({ name }) => name), ...rubrics.flatMap(({ sets }) => sets)]),
          ].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <div className="flex gap-2">
          <Button type="submit" value="preview" disabled={work.isPending}>
            Preview
          </Button>
          <Button type="submit" value="import" look="primary" disabled={isWriting}>
            Import
          </Button>
          {kind === "sessions" && !work.isIdle && (
            <Button look="quiet" onClick={work.cancel}>
              Back to the census
            </Button>
          )}
        </div>
      </form>

      <div className="flex min-w-0 flex-1 flex-col">
        {work.isIdle && kind === "sessions" && <CensusPane paths={sources.sessions.paths ?? []} />}
        {work.isIdle && kind === "specs" && (
          <SubjectCountPane question={{ ...selectionIn(sources.specs), include: globs, commit, depth }} />
        )}
        {work.isIdle && (kind === "prs" || kind === "file") && (
          <Empty title="See the cases before you add them">
            Pick a source and press Preview. Nothing is written until you press Import.
          </Empty>
        )}
        <WorkStatus work={work} />
        {work.data && <ImportOutcome result={work.data} onUndone={work.cancel} />}
      </div>
    </div>
  );
}

export function ImportScreen(): ReactNode {
  const query = useApi("/overview", {});
  return (
    <Screen title="Import">
      <Loaded query={query}>{(overview) => <Import overview={overview} />}</Loaded>
    </Screen>
  );
}
