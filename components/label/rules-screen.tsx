"use client";

import { useQuery } from "@tanstack/react-query";
import { parseAsJson, parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { send } from "@/components/api/client";
import { useSend } from "@/components/api/use-api";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { plural } from "@/lib/base/text/format";
import { conditionsSchema } from "@/lib/labelling/case-filter";
import { describeRuleResult } from "@/lib/labelling/describe-rule";
import type { Rule } from "@/lib/labelling/label-by-rule";
import { READY_RULES } from "@/lib/labelling/ready-rules";
import type { SetView } from "@/lib/labelling/set-view";
import { OpenedCase } from "./opened-case";
import { RuleForm } from "./rule-form";
import { SetScreen } from "./set-screen";
import { UNDO_KEY, UndoButton } from "./undo-button";

const ADDRESS = { ready: parseAsString, where: parseAsJson(conditionsSchema), case: parseAsString };

interface PreviewProps {
  set: string;
  rule: Omit<Rule, "label"> & { label?: Label };
  caseId: string | null;
  onOpen: (id: string) => void;
}

function RulePreview({ set, rule, caseId, onOpen }: PreviewProps): ReactNode {
  const preview = useQuery({
    queryKey: ["rule-preview", set, rule.conditions],
    queryFn: () => send("POST", "/sets/[name]/rule", { name: set }, { ...rule, label: null, dryRun: true }),
    meta: { reads: ["sets"] },
  });
  const apply = useSend("POST", "/sets/[name]/rule", { name: set });
  const give = (label: Label | null) => () => apply.mutate({ ...rule, label });
  return (
    <Loaded query={preview}>
      {({ cases, rule: title, labelled }) => {
        const current = cases.find(({ id }) => id === caseId) ?? cases[0];
        if (!current) return <Empty title="No case matches">Loosen a condition, or import more cases.</Empty>;
        return (
          <>
            <Toolbar>
              <p className="mr-auto wrap-anywhere">
                <span className="font-medium">{plural(cases.length, "case")}</span>: {title}
              </p>
              {rule.label !== "fail" && (
                <Button look="good" onClick={give("pass")}>
                  Label them good
                </Button>
              )}
              {rule.label !== "pass" && (
                <Button look="bad" onClick={give("fail")}>
                  Label them bad
                </Button>
              )}
              <Button disabled={labelled === 0} onClick={give(null)}>
                Withdraw rule labels
              </Button>
              <UndoButton set={set} onUndone={apply.reset} />
              <Keys shortcuts={steppingKeys(cases, current.id, onOpen)} others={[UNDO_KEY, SCROLL_KEYS]} />
            </Toolbar>
            <div className="border-b not-empty:p-2 empty:hidden">
              <ErrorNotice error={apply.error} />
              {apply.data && <Notice tone="done">{describeRuleResult(apply.data)}</Notice>}
            </div>
            <div className="flex min-h-0 flex-1">
              <div className="flex w-list shrink-0 flex-col border-r">
                <CaseList
                  rows={cases}
                  currentId={current.id}
                  onOpen={onOpen}
                  aside={({ label }) => label && <LabelBadge label={label} />}
                />
              </div>
              <OpenedCase row={current} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Rules({ view }: { view: SetView }): ReactNode {
  const [address, go] = useQueryStates(ADDRESS);
  const ready = READY_RULES.find(({ id }) => id === address.ready);
  const rule = ready ?? (address.where && { conditions: address.where });
  const key = JSON.stringify(rule);
  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex w-80 shrink-0 flex-col gap-4 overflow-auto border-r bg-surface p-4">
        <RuleForm
          key={key}
          conditions={rule?.conditions ?? {}}
          onPreview={(where) => go({ where, ready: null })}
        />
        {view.rows.some(({ kind }) => kind === "pr") && (
          <section className="flex flex-col">
            <h2 className="mb-1 font-medium">Ready rules for merge risk</h2>
            {READY_RULES.map((each) => (
              <button
                key={each.id}
                type="button"
                aria-pressed={each === ready}
                className="-mx-2 flex h-8 items-center justify-between rounded px-2 hover:bg-raised aria-pressed:bg-accent-soft"
                onClick={() => go({ ready: each.id, where: null })}
              >
                {each.title} <LabelBadge label={each.label} />
              </button>
            ))}
          </section>
        )}
      </div>
      <div className="flex min-w-0 flex-1 flex-col">
        {rule ? (
          <RulePreview
            key={key}
            set={view.name}
            rule={rule}
            caseId={address.case}
            onOpen={(id) => go({ case: id })}
          />
        ) : (
          <Empty title="Label many cases at once">
            Describe them and press Preview. A rule never overrides a person’s label, and can be withdrawn.
          </Empty>
        )}
      </div>
    </div>
  );
}

export function RulesScreen(): ReactNode {
  return <SetScreen>{(view) => <Rules view={view} />}</SetScreen>;
}
