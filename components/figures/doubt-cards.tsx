import { Repeat } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Run } from "@/components/runs/use-run";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Aside, FigureCard } from "@/components/ui/figure-card";
import { formatScore } from "@/lib/base/text/format";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import { describeContradicted, describeNoise } from "@/lib/tuning/figures/describe";
import type { Contradicted, ListedCase } from "@/lib/tuning/figures/doubtful-cases";
import type { FiguresView } from "@/lib/tuning/figures/figures-view";
import type { Detail } from "@/lib/tuning/figures/read-figures";

type CaseLink = (id: string) => string;

interface ListProps<Case> {
  cases: Case[];
  /** How many there are, listed or not. */
  count?: number;
  linkTo: CaseLink;
  noteOf?: (each: Case) => string;
}

function CaseLinks<Case extends ListedCase>({
  cases,
  count = 0,
  linkTo,
  noteOf = ({ place }) => place,
}: ListProps<Case>): ReactNode {
  if (cases.length === 0) return null;
  return (
    <ul className="max-h-56 overflow-y-auto rounded-md border">
      {cases.map((each) => (
        <li key={each.id} className="not-first:border-t">
          <Link
            href={linkTo(each.id)}
            prefetch={false}
            className="flex items-center gap-2 px-2 py-1.5 hover:bg-raised"
          >
            {each.label && (
              <Badge tone={each.label === "pass" ? "good" : "bad"}>
                {each.label === "pass" ? "good" : "bad"}
              </Badge>
            )}
            <span className="min-w-0 flex-1 truncate text-accent">{each.headline}</span>
            <span className="max-w-1/2 truncate text-xs text-muted">{noteOf(each)}</span>
          </Link>
        </li>
      ))}
      {count > cases.length && (
        <li className="border-t px-2 py-1.5 text-muted">and {count - cases.length} more</li>
      )}
    </ul>
  );
}

interface NoiseProps {
  view: FiguresView;
  detail: Detail;
  run: Run;
  linkTo: CaseLink;
}

export function NoiseCard({
  view: { repeats, judgeKind },
  detail: { id, kind, noise },
  run,
  linkTo,
}: NoiseProps): ReactNode {
  return (
    <FigureCard
      title="Verdicts that could flip"
      method="A case is listed when its mean score is no further from the threshold than its highest repeat is from its lowest."
    >
      <p>{describeNoise(noise, judgeKind, kind)}</p>
      <CaseLinks
        {...noise}
        linkTo={linkTo}
        noteOf={({ score, spread }) => `score ${formatScore(score)}, spread ${formatScore(spread)}`}
      />
      {repeats && repeats.estimate.scores > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          <Button
            icon={Repeat}
            disabled={run.status?.isRunning}
            onClick={() => run.start([id], { repeats: repeats.times })}
          >
            Ask each case {repeats.times} times
          </Button>
          <Aside>{describeEstimate(repeats.estimate)}</Aside>
        </div>
      )}
    </FigureCard>
  );
}

export function ContradictedCard({
  contradicted,
  linkTo,
}: {
  contradicted: Contradicted;
  linkTo: CaseLink;
}): ReactNode {
  return (
    <FigureCard
      title="Labels to recheck"
      method="Real cases that every scored variant gets wrong at its own threshold, the widest margin first. Nothing is relabelled for you."
    >
      <p>{describeContradicted(contradicted)}</p>
      <CaseLinks {...contradicted} linkTo={linkTo} />
      {contradicted.spotChecks.length > 0 && (
        <>
          <Aside>Rechecking only those flatters the judge, so recheck these others too.</Aside>
          <CaseLinks cases={contradicted.spotChecks} linkTo={linkTo} />
        </>
      )}
    </FigureCard>
  );
}
