import Link from "next/link";
import type { ReactNode } from "react";
import { reviewPath, rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Notice, Warnings } from "@/components/ui/notice";
import { formatScore, plural } from "@/lib/base/text/format";
import {
  CONVENTION_HEADINGS,
  describeCounts,
  RESTS_ON_MUTANTS,
} from "@/lib/tuning/conventions/describe-convention";
import type { Convention } from "@/lib/tuning/conventions/find-conventions";
import type { Conventions } from "@/lib/tuning/conventions/read-conventions";

interface Props {
  rubric: string;
  variant: string;
  /** Where an example opens in Review. */
  against?: string | null;
  /** What stands beside a convention's name. */
  action: (convention: Convention) => ReactNode;
}

function ConventionItem({
  rubric,
  variant,
  against,
  action,
  convention,
}: Props & { convention: Convention }): ReactNode {
  const { term, kind, examples, mends } = convention;
  const view = { variant, ...(against && { against }), list: mends, panel: "conventions" };
  return (
    <li aria-label={term} className="flex flex-col gap-1 border-t py-2">
      <div className="flex items-center gap-2">
        <code className="font-mono font-semibold wrap-anywhere">{term}</code>
        <Badge>{kind}</Badge>
        <span className="ml-auto" />
        {action(convention)}
      </div>
      <p className="text-xs text-muted">In {describeCounts(convention)}</p>
      {examples.map(({ case: id, place, text, score }) => (
        <Link
          key={id}
          href={reviewPath(rubric, { ...view, case: id })}
          title={place}
          className="truncate rounded px-1 py-1 font-mono text-xs hover:bg-raised"
        >
          <span className="text-muted">{formatScore(score)}</span> {text}
        </Link>
      ))}
    </li>
  );
}

function FoundConventions({ found, ...props }: Props & { found: Conventions }): ReactNode {
  if (found.scored === 0) {
    return (
      <Notice>
        Conventions come from labelled cases that this wording has scored, and there are none yet.{" "}
        <TextLink href={rubricPath(props.rubric)}>Label and score some</TextLink>.
      </Notice>
    );
  }
  return (
    <div className="flex flex-col gap-3">
      <Warnings
        of={[
          ...(found.restsOnMutants ? [RESTS_ON_MUTANTS] : []),
          ...(found.unscored > 0 ? [`Left out until scored: ${plural(found.unscored, "case")}.`] : []),
        ]}
      />
      {Object.entries(CONVENTION_HEADINGS).map(([mistake, heading]) => {
        const own = found.conventions.filter(({ mends }) => mends === mistake);
        return (
          <div key={mistake}>
            <h3 className="pb-1.5 font-medium">{heading}</h3>
            {own.length === 0 && (
              <p className="text-muted">No term stands out. More labels may bring one out.</p>
            )}
            <ul aria-label={heading}>
              {own.map((convention) => (
                <ConventionItem key={convention.term} convention={convention} {...props} />
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

export function ConventionList(props: Props): ReactNode {
  const query = useApi("/rubrics/[name]/conventions", {
    name: props.rubric,
    query: { variant: props.variant },
  });
  return <Loaded query={query}>{(found) => <FoundConventions found={found} {...props} />}</Loaded>;
}
