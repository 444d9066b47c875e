import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { LabelBadge } from "@/components/cases/label-badge";
import { VerdictBadge } from "@/components/cases/verdict-badge";
import { CodePane } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { Badge } from "@/components/ui/badge";
import { formatMoment } from "@/components/ui/format-moment";
import { Loaded } from "@/components/ui/loaded";
import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { describeChallenge } from "@/lib/checks/challenge-result";
import type { LoggedVerdict } from "@/lib/monitor/verdicts/logged-verdict";
import { describeEffect, describeOutcome } from "@/lib/monitor/verdicts/outcomes";
import type { ListedVerdict } from "@/lib/monitor/verdicts/verdicts-view";

const TONES = {
  fixed: "good",
  passed: "good",
  committed: "neutral",
  disputed: "accent",
  abandoned: "neutral",
  open: "warn",
  unknown: "neutral",
} as const;

/** What became of a rejection, or else the verdict itself. */
export function OutcomeBadge({ row }: { row: ListedVerdict }): ReactNode {
  const { outcome, effect } = row;
  if (!outcome) return <VerdictBadge verdict={row.verdict} />;
  const tone = outcome === "committed" && effect === "stopped" ? "bad" : TONES[outcome];
  return <Badge tone={tone}>{describeOutcome({ ...row, outcome })}</Badge>;
}

export const useVerdict = (id: string | undefined) => useApi("/verdict", id ? { query: { id } } : null);

function Body({ verdict, label }: { verdict: LoggedVerdict; label?: string }): ReactNode {
  const { state, gate, headline, error, line, id } = verdict;
  return (
    <CodePane key={id} label={label}>
      {(gate || error) && (
        <pre className="p-4 text-xs whitespace-pre-wrap">
          {[error ?? headline, gate?.output].filter(Boolean).join("\n\n")}
        </pre>
      )}
      {state && <StateView state={state} firstLine={line ?? 1} />}
    </CodePane>
  );
}

export function OpenedVerdict({ row }: { row: ListedVerdict }): ReactNode {
  const query = useVerdict(row.id);
  const repaired = useVerdict(row.fixedBy).data;
  return (
    <Loaded query={query}>
      {(verdict) => (
        <>
          <section aria-label="Verdict" className="flex flex-col gap-1 border-b bg-surface px-4 py-2">
            <p className="flex flex-wrap items-center gap-2">
              <VerdictBadge verdict={row.verdict} />
              {verdict.threshold !== null && row.score !== null && (
                <span>
                  <span className="font-mono font-semibold">{formatScore(row.score)}</span> against{" "}
                  {formatThreshold(verdict.threshold)}
                </span>
              )}
              {row.verdict !== "pass" && (
                <Badge tone={row.effect === "stopped" ? "warn" : "neutral"}>
                  {describeEffect(row.effect, row.times)}
                </Badge>
              )}
              {row.outcome && <OutcomeBadge row={row} />}
              {row.commit && <span className="text-muted">in {row.commit.slice(0, 9)}</span>}
              {row.label && <LabelBadge label={row.label} source="person" />}
            </p>
            <p className="text-xs text-muted wrap-anywhere">
              {[
                formatMoment(row.at),
                `v${row.version}, ${row.mode}`,
                `${row.trigger}, run ${row.run}`,
                verdict.model,
              ]
                .filter(Boolean)
                .join(" · ")}
            </p>
            {row.outcome === "unknown" && (
              <p className="text-muted">
                The log does not hold enough to tell whether a later commit has it.
              </p>
            )}
            {verdict.challenge && (
              <p className="wrap-anywhere">
                {describeChallenge(verdict.challenge)}{" "}
                <span className="text-xs text-muted">
                  {[`challenge in ${verdict.challenge.mode}`, verdict.challenge.model]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </p>
            )}
          </section>
          <Body verdict={verdict} />
          {repaired && (
            <>
              <h2 className="border-y bg-good-soft px-4 py-1 text-xs font-medium text-good">
                The repair, which passed{repaired.score !== null && ` with ${formatScore(repaired.score)}`}
              </h2>
              <Body verdict={repaired} label="Repair" />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
