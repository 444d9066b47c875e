"use client";

import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { casePath, rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { selectRows } from "@/components/calibrate/case-selection";
import { CaseHeading } from "@/components/cases/case-heading";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { CutBadge } from "@/components/cases/label-badge";
import { ScoreMark } from "@/components/cases/score-mark";
import { WordingView } from "@/components/cases/wording-view";
import { CodePane, StateView } from "@/components/code/state-view";
import { RubricScreen } from "@/components/shell/screen";
import { useName } from "@/components/shell/use-name";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Select } from "@/components/ui/fields";
import { Keys } from "@/components/ui/keys";
import { Loaded } from "@/components/ui/loaded";
import { Segments } from "@/components/ui/segments";
import { valueFor } from "@/lib/stats/figures";
import { formatScore } from "@/lib/text/format";
import { calibrate, ruleOfVariant } from "@/lib/tuning/calibrate";
import type { CaseView, RubricView } from "@/lib/tuning/rubric-view";

const ADDRESS = {
  variant: parseAsString,
  against: parseAsString,
  list: parseAsStringLiteral(["false-rejection", "miss"]).withDefault("false-rejection"),
  case: parseAsString,
};

function Review({ view }: { view: RubricView }): ReactNode {
  const [address, go] = useQueryStates(ADDRESS);
  const { variants, passWhen } = view.rubric;
  const calibration = calibrate(variants, view);
  const ruleOf = ruleOfVariant(calibration, passWhen);
  const ids = [...new Set([...calibration.ranking.order, ...variants.map(({ id }) => id)])];
  const variant = address.variant ?? ids[0] ?? "";
  const against = address.against ?? ids.find((id) => id !== variant) ?? variant;
  const rowsOf = (list: typeof address.list) =>
    selectRows(view.rows, { variant, list, bin: null }, ruleOf(variant));
  const rows = rowsOf(address.list);
  const id = address.case ?? rows[0]?.id;
  const opened = useApi<CaseView>(id ? casePath(rubricPath(view.name), id) : null, { keepPrevious: true });
  const open = (next: string) => go({ case: next });
  const pair = [...new Set([variant, against])].flatMap(
    (each) => variants.find((known) => known.id === each) ?? [],
  );

  return (
    <>
      <Toolbar>
        <Select
          aria-label="Variant"
          value={variant}
          options={ids}
          onChange={(next) => go({ variant: next, case: null })}
        />
        against
        <Select
          aria-label="Against"
          value={against}
          options={ids}
          onChange={(next) => go({ against: next })}
        />
        <Segments
          label="Cases to review"
          value={address.list}
          onChange={(list) => go({ list, case: null })}
          options={[
            ["false-rejection", `False rejections ${rowsOf("false-rejection").length}`],
            ["miss", `Misses ${rowsOf("miss").length}`],
          ]}
        />
        <Keys shortcuts={steppingKeys(rows, id, open)} />
      </Toolbar>
      {id === undefined ? (
        <Empty title="Nothing to review here">
          Pick another list or variant, or label and score more cases.
        </Empty>
      ) : (
        <div className="flex min-h-0 flex-1">
          <div className="flex w-64 shrink-0 flex-col border-r">
            <CaseList
              rows={rows}
              currentId={id}
              onOpen={open}
              aside={(row) => (
                <>
                  {row.cut && <CutBadge />}
                  <span className="font-mono text-xs">{formatScore(valueFor(row.scores, variant))}</span>
                </>
              )}
            />
          </div>
          <Loaded query={opened}>
            {(found) => (
              <>
                <div className="flex min-w-0 flex-1 flex-col">
                  <CaseHeading {...found} />
                  <CodePane key={found.row.id}>
                    <StateView
                      state={found.state}
                      cut={found.cut}
                      passWhen={passWhen}
                      firstLine={found.origin.line}
                      matches={found.scores.find((each) => each.variant === variant)?.matches}
                    />
                  </CodePane>
                </div>
                <div className="flex w-96 shrink-0 flex-col divide-y overflow-auto border-l">
                  {pair.map((each, index) => (
                    <section
                      key={each.id}
                      aria-label={`Wording ${each.id}`}
                      className="flex flex-col gap-2 p-3"
                    >
                      <h2 className="font-mono font-semibold">{each.id}</h2>
                      <ScoreMark
                        score={found.scores.find((scored) => scored.variant === each.id)?.score ?? null}
                        rule={ruleOf(each.id)}
                      />
                      <WordingView question={each} against={pair[1 - index]} />
                    </section>
                  ))}
                </div>
              </>
            )}
          </Loaded>
        </div>
      )}
    </>
  );
}

export function ReviewScreen(): ReactNode {
  const name = useName();
  const query = useApi<RubricView>(rubricPath(name));
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>{(view) => <Review view={view} />}</Loaded>
    </RubricScreen>
  );
}
