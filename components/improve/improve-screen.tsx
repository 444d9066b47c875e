"use client";

import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { WordingsScreen } from "@/components/shell/wordings-screen";
import { Card, Column, Heading } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { ErrorNotice } from "@/components/ui/notice";
import { SIDE_NAMES } from "@/lib/tuning/conventions/describe-convention";
import type { Comparison } from "@/lib/tuning/review/review-lists";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { pickComparison, type Side } from "@/lib/tuning/sides";
import { ConventionList } from "./convention-list";
import { SearchForm } from "./search-form";
import { SearchResults } from "./search-results";
import { useSearch } from "./use-search";

function Improve({ view, sides }: { view: RubricView; sides: Side[] }): ReactNode {
  const [asked, go] = useQueryState("variant");
  const search = useSearch(view.name);
  const side = (pickComparison(sides, asked) as Comparison).variant;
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
  return <WordingsScreen>{(view, sides) => <Improve view={view} sides={sides} />}</WordingsScreen>;
}
