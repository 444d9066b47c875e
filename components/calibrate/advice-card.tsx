import type { ReactNode } from "react";
import { importPath, reviewPath, rubricPath, setPath } from "@/components/api/paths";
import { TextLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { formatScore } from "@/lib/base/text/format";
import { firstSetOf } from "@/lib/rubrics/first-set";
import type { Advice, Step } from "@/lib/tuning/advice/advise";
import { describeSuspects } from "@/lib/tuning/advice/suspect-labels";
import type { RubricView } from "@/lib/tuning/rubric-view";

interface Props {
  view: RubricView;
  advice: Advice;
}

/** How the best variant does, and the one thing to do next. */
export function AdviceCard({ view: { name, sets }, advice }: Props): ReactNode {
  const { summary, step, focus } = advice;
  const set = firstSetOf({ name, sets });
  const review = (
    <TextLink href={reviewPath(name, focus ? { variant: focus.id } : {})}>See its wrong verdicts</TextLink>
  );
  const isEverWrong = focus && focus.blocked.count + focus.caught.of > focus.caught.count;
  const actions: Record<Step, ReactNode> = {
    import: <TextLink href={importPath(set)}>Choose where from</TextLink>,
    label: <TextLink href={setPath(set)}>Open the queue</TextLink>,
    run: null,
    publish: <TextLink href={`${rubricPath(name)}/scan`}>See what it would reject today</TextLink>,
    watch: isEverWrong && review,
    reword: review,
    judge: <TextLink href="/judges">Connect one</TextLink>,
  };
  return (
    <section aria-label="Advice" className="flex flex-col gap-0.5">
      <p className="text-base font-medium wrap-anywhere">
        {focus && <code className="rounded bg-raised px-1 font-mono">{focus.id}</code>}
        {summary.slice(focus?.id.length ?? 0)}
      </p>
      <p>
        {advice.advice} {actions[step]}
      </p>
    </section>
  );
}

export function SuspectLabelsNotice({
  rubric,
  suspects,
}: { rubric: string } & Pick<Advice, "suspects">): ReactNode {
  if (!suspects) return null;
  return (
    <Notice tone="warn">
      {describeSuspects(suspects)}
      <ul aria-label="Labels that may be wrong" className="mt-1 max-h-28 overflow-auto">
        {suspects.cases.map(({ id, score, place, headline }) => (
          <li key={id} className="truncate py-0.5">
            <span className="font-mono text-xs">{formatScore(score)}</span>{" "}
            <TextLink href={reviewPath(rubric, { variant: suspects.variant, case: id })} prefetch={false}>
              {place}
            </TextLink>{" "}
            {headline}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
