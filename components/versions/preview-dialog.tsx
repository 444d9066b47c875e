import { type ReactNode, useState } from "react";
import { useStreamingMutation } from "@/components/api/use-api";
import { VerdictBadge } from "@/components/cases/verdict-badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/fields";
import { ErrorNotice, Notice, Warnings } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { formatScore } from "@/lib/base/text/format";
import { describePreview } from "@/lib/checks/describe-preview";
import type { PreviewedCommit } from "@/lib/checks/preview";

function CommitLine({ commit, title, verdict, results }: PreviewedCommit): ReactNode {
  return (
    verdict && (
      <li className="py-2">
        <p className="flex items-center gap-2">
          <span className="w-20 shrink-0">
            <VerdictBadge verdict={verdict} />
          </span>
          <span className="font-mono text-xs text-muted">{commit.slice(0, 9)}</span>
          <span className="truncate">{title}</span>
        </p>
        {[...results.filter((result) => result.verdict !== "pass").entries()].map(
          ([index, { path, line, score, gate, headline, error }]) => (
            <p key={index} className="pl-22 font-mono text-xs text-muted wrap-anywhere">
              <span className="text-ink">{gate ? `gate ${gate.kind}` : formatScore(score)}</span>{" "}
              {path && !gate && `${path}:${line}`} {error ?? headline}
            </p>
          ),
        )}
      </li>
    )
  );
}

export function PreviewDialog({
  rubric,
  version,
  onClose,
}: {
  rubric: string;
  version: number;
  onClose: () => void;
}): ReactNode {
  const [commits, setCommits] = useState("20");
  const work = useStreamingMutation("/rubrics/[name]/preview", { name: rubric });
  const models = new Set(
    work.data?.commits.flatMap(({ results }) => results.flatMap(({ model }) => model ?? [])),
  );
  return (
    <Dialog shape="wide" title={`Preview v${version} on recent commits`} onClose={onClose}>
      <form
        className="flex items-end gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          work.mutate({ version, commits: Number(commits) });
        }}
      >
        <Field label="How many commits">
          <Input
            data-autofocus
            type="number"
            required
            min={1}
            max={10_000}
            value={commits}
            onChange={(event) => setCommits(event.target.value)}
          />
        </Field>
        {work.isPending ? (
          <Progress
            {...work.progress}
            onCancel={work.cancel}
          >{`${work.progress?.done ?? 0} checked`}</Progress>
        ) : (
          <Button type="submit" look="primary">
            Check them
          </Button>
        )}
      </form>
      <p className="text-muted">
        Each commit is judged as the hook would have judged it. Nothing is logged, and gates that run a
        command are not tried.
      </p>
      <ErrorNotice error={work.error} />
      {work.data && (
        <>
          <Notice>
            {describePreview(work.data)}
            {models.size > 0 && `\nModel: ${[...models].join(", ")}`}
          </Notice>
          <Warnings of={work.data.warnings} />
          <ul className="divide-y">
            {work.data.commits.map((commit) => (
              <CommitLine key={commit.commit} {...commit} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
