import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

const STEPS = {
  Rule: "What is checked, and where",
  Label: "Say which cases are good and which are bad",
  Compare: "See which way of checking agrees with your labels",
  Publish: "Make the best one a check on each commit",
  Watch: "See what it rejects, and whether it is right",
};
export type Step = keyof typeof STEPS;

interface Props {
  current: Step;
  /** Without it, the steps lead nowhere yet. */
  hrefOf?: (step: Step) => string;
}

export function StepList({ current, hrefOf }: Props): ReactNode {
  return (
    <nav aria-label="Steps">
      <ol className="flex items-center">
        {(Object.keys(STEPS) as Step[]).map((step, index) => {
          const props = {
            title: STEPS[step],
            "aria-current": step === current ? ("step" as const) : undefined,
            className: clsx(
              "flex h-7 items-center gap-1.5 rounded-md px-2",
              step === current
                ? "bg-accent-soft font-medium text-accent"
                : ["text-muted", hrefOf && "hover:bg-raised hover:text-ink"],
            ),
            children: `${index + 1}. ${step}`,
          };
          return (
            <li key={step} className="flex items-center">
              {index > 0 && <ChevronRight size={14} aria-hidden className="text-muted" />}
              {hrefOf ? <Link href={hrefOf(step)} prefetch={false} {...props} /> : <span {...props} />}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
