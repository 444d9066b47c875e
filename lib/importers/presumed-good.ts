import type { Candidate } from "@/lib/cases/add-cases";

export function presumedGood(commit: string): NonNullable<Candidate["labels"]> {
  return [
    { label: "pass", source: "history", note: `Presumed good: it is committed at ${commit.slice(0, 9)}.` },
  ];
}
