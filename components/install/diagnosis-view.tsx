import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { Diagnosis } from "@/lib/doctor/doctor";
import { STATUS_WORDS } from "@/lib/doctor/finding";

const TONES = { pass: "good", warn: "warn", unproven: "neutral", fail: "bad" } as const;

export function DiagnosisView({
  diagnosis: { ok, proved, summary, findings },
}: {
  diagnosis: Diagnosis;
}): ReactNode {
  return (
    <>
      <Notice tone={proved ? "done" : ok ? "warn" : "error"}>{summary}</Notice>
      <ul aria-label="Findings" className="flex flex-col gap-1.5">
        {findings.map(({ status, check, about, detail, fix, output }) => (
          <li key={`${check} ${about} ${detail}`} className="grid grid-cols-[5rem_5rem_1fr] gap-2">
            <span className="flex">
              <Badge tone={TONES[status]}>{STATUS_WORDS[status]}</Badge>
            </span>
            <span className="text-muted">{check}</span>
            <div className="min-w-0 wrap-anywhere">
              {about && <span className="font-medium">{about}: </span>}
              {detail}
              {output && (
                <pre className="my-1 rounded bg-raised p-2 text-xs whitespace-pre-wrap">{output}</pre>
              )}
              {fix && <p className="text-muted">Fix: {fix}</p>}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
