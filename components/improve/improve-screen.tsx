"use client";

import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { ApproachView } from "@/components/cases/approach-view";
import { WordingsScreen } from "@/components/shell/wordings-screen";
import { Card, Column, Heading } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/notice";
import { type ComparedWording, pickComparison } from "@/lib/tuning/compared-wordings";
import { SIDE_NAMES } from "@/lib/tuning/conventions/describe-convention";
import type { Comparison } from "@/lib/tuning/review/review-lists";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { ConventionList } from "./convention-list";
import { ProposedPatternCard } from "./proposed-pattern-card";
import { SearchForm } from "./search-form";
import { SearchResults } from "./search-results";
import { useSearch } from "./use-search";

function Improve({ view, wordings }: { view: RubricView; wordings: ComparedWording[] }): ReactNode {
  const [asked, go] = useQueryState("variant");
  const search = useSearch(view.name);
  const first = wordings.find(({ question }) => question)?.id;
  const wording = (pickComparison(wordings, asked ?? first) as Comparison).variant;
  return (
    <Column width="wide">
      <Card aria-label="Search">
        <SearchForm view={view} wordings={wordings} wording={wording} onWording={go} search={search} />
      </Card>
      <div className="grid grid-cols-2 items-start gap-3">
        <div className="flex min-w-0 flex-col gap-3">
          <ErrorNotice error={search.error} />
          {search.log && <SearchResults rubric={view.name} log={search.log} wordings={wordings} />}
          {!search.log && !search.isRunning && (
            <Card aria-label="Starting point" className="flex flex-col gap-3 p-3">
              <h2 className="font-mono font-semibold">{wording.title}</h2>
              <ApproachView approach={wording} passWhen={wording.rule.passWhen} />
              <p className="border-t pt-3 text-muted">
                {search.outdated ? `The last search is out of date: ${search.outdated}.` : "No search yet."}{" "}
                {wording.question
                  ? "Press Improve to try naming these conventions, dropping lines and phrases, and borrowing from other variants. Your labels decide which edits stay."
                  : "Press Improve to see whether the pattern from your labels does better."}
              </p>
            </Card>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <ProposedPatternCard passWhen={view.rubric.passWhen} rubric={view.name} wordings={wordings} />
          <Card aria-label="Conventions" className="flex flex-col gap-2 px-3 py-1">
            <Heading>Conventions that {wording.title} does not name</Heading>
            <ConventionList
              rubric={view.name}
              variant={wording.id}
              action={({ term, line, side: list }) =>
                wording.question && (
                  <span className="text-xs text-muted wrap-anywhere">
                    {line === term ? `for ${SIDE_NAMES[list]}` : `${SIDE_NAMES[list]}: ${line}`}
                  </span>
                )
              }
            />
          </Card>
        </div>
      </div>
    </Column>
  );
}

export function ImproveScreen(): ReactNode {
  return <WordingsScreen>{(view, wordings) => <Improve view={view} wordings={wordings} />}</WordingsScreen>;
}
