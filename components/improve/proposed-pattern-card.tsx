import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { reviewPath } from "@/components/api/paths";
import { useApi, useSend } from "@/components/api/use-api";
import { PatternView } from "@/components/cases/pattern-view";
import { Button, TextLink } from "@/components/ui/button";
import { Card, Heading } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { isSameApproach } from "@/lib/rubrics/approach";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { describeProposal, describeTerm, NO_PATTERN } from "@/lib/tuning/conventions/describe-convention";

export function ProposedPatternCard({
  rubric,
  wordings,
  passWhen,
}: {
  rubric: string;
  wordings: readonly ComparedWording[];
  passWhen: boolean;
}): ReactNode {
  const query = useApi("/rubrics/[name]/pattern", { name: rubric });
  const keep = useSend("POST", "/rubrics/[name]/pattern", { name: rubric });
  const proposed = query.data;
  const kept = proposed && wordings.find((each) => isSameApproach(each, proposed));
  const action = kept ? (
    <TextLink href={reviewPath(rubric, { variant: kept.id })}>Kept as {kept.title}</TextLink>
  ) : (
    proposed && (
      <Button
        icon={Plus}
        disabled={keep.isPending}
        onClick={() => keep.mutate({ pattern: proposed.pattern })}
      >
        Keep as a variant
      </Button>
    )
  );
  return (
    <Card aria-label="Proposed pattern" className="flex flex-col gap-2 px-3 pt-1 pb-3">
      <Heading actions={action}>A pattern from your labels</Heading>
      <ErrorNotice error={keep.error} />
      <Loaded query={query}>
        {(found) =>
          found ? (
            <>
              <PatternView pattern={found.pattern} passWhen={passWhen} />
              <p>{describeProposal(found)}</p>
              <ul className="text-xs">
                {found.terms.map((each) => (
                  <li key={each.term}>
                    <code className="font-mono font-semibold wrap-anywhere">{each.term}</code>{" "}
                    <span className="text-muted">{describeTerm(each)}</span>
                  </li>
                ))}
              </ul>
            </>
          ) : (
            <p className="text-muted">{NO_PATTERN} More labels may bring one out.</p>
          )
        }
      </Loaded>
    </Card>
  );
}
