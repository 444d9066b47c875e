"use client";

import { useQueryState } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { RubricScreen } from "@/components/shell/screen";
import { useName } from "@/components/shell/use-name";
import { LinkButton } from "@/components/ui/button";
import { Card, Column, Heading } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { calibrate } from "@/lib/tuning/calibrate";
import { SIDE_NAMES } from "@/lib/tuning/conventions/describe-convention";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { pickComparison, sidesOf } from "@/lib/tuning/sides";
import { ConventionList } from "./convention-list";
import { SearchForm } from "./search-form";
import { SearchResults } from "./search-results";
import { useSearch } from "./use-search";

function Improve({ view }: { view: RubricView }): ReactNode {
  const [asked, go] = useQueryState("variant");
  const search = useSearch(view.name);
  const sides = useMemo(
    () => sidesOf(view.rubric.variants, view, calibrate(view.rubric.variants, view)),
    [view],
  );
  const side = pickComparison(sides, asked)?.variant;
  if (!side) {
    return (
      <Empty
        title="This rubric has no wording"
        action={<LinkButton href={rubricPath(view.name)}>See the rubric</LinkButton>}
      />
    );
  }
  return (
    <Column wide>
      <Card aria-label="Search">
        <SearchForm view={view} sides={sides} side={side} onSide={go} search={search} />
      </Card>
      <div className="grid grid-cols-[3fr_2fr] items-start gap-4">
        <div className="flex min-w-0 flex-col gap-3">
          <ErrorNotice error={search.error} />
          {search.log && <SearchResults rubric={view.name} log={search.log} sides={sides} />}
          {!search.log && !search.isRunning && (
            <Empty title="No search yet">
              Press Improve to try naming these conventions, dropping lines and phrases, and borrowing from
              other variants. Your labels decide which edits stay.
            </Empty>
          )}
        </div>
        <Card aria-label="Conventions" className="flex flex-col gap-2 px-3 py-1">
          <Heading>Conventions that {side.title} does not name</Heading>
          <ConventionList
            rubric={view.name}
            variant={side.id}
            action={({ line, side: list }) => (
              <span className="text-xs text-muted wrap-anywhere">
                {SIDE_NAMES[list]}: {line}
              </span>
            )}
          />
        </Card>
      </div>
    </Column>
  );
}

export function ImproveScreen(): ReactNode {
  const name = useName();
  const query = useApi<RubricView>(rubricPath(name));
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>{(view) => <Improve view={view} />}</Loaded>
    </RubricScreen>
  );
}
