import type { ReactNode } from "react";
import { importPath, rubricPath } from "@/components/api/paths";
import { TextButton, TextLink } from "@/components/ui/button";
import { Notice, Warnings } from "@/components/ui/notice";
import type { Progress } from "@/lib/overview/progress";

interface Props {
  rubric: string;
  progress: Progress;
  /** Absent when no case is open. */
  onEdit?: () => void;
}

/** What the labels have bought so far, and whether to go on. */
export function LabelProgress({ rubric, progress, onEdit }: Props): ReactNode {
  const { set, next, summary, advice, learning, scarcity, cautions, warnings } = progress;
  return (
    <section aria-label="So far" className="flex flex-col gap-2 border-t p-4">
      {summary && <p className="font-medium wrap-anywhere">The best variant so far: {summary}</p>}
      {scarcity ? (
        <Notice tone="warn">
          {scarcity}
          <ul className="mt-1 list-disc pl-4">
            {onEdit && (
              <li>
                <TextButton onClick={onEdit}>Edit this one into a bad case</TextButton>
              </li>
            )}
            <li>
              <TextLink href={`${rubricPath(rubric)}?open=paste`}>Paste a bad one</TextLink>
            </li>
            <li>
              Search <TextLink href={`${importPath(set)}&from=prs`}>past changes</TextLink> or{" "}
              <TextLink href={`${importPath(set)}&from=sessions`}>agent sessions</TextLink>
            </li>
          </ul>
        </Notice>
      ) : (
        <p>
          {advice} {next !== "label" && <TextLink href={rubricPath(rubric)}>Compare the variants</TextLink>}
        </p>
      )}
      <Warnings of={warnings} />
      {learning && <p>{learning}</p>}
      {summary && cautions.length > 0 && <p className="text-xs text-muted">{cautions.join(" ")}</p>}
    </section>
  );
}
