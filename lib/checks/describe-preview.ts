import { plural } from "@/lib/base/text/format";
import type { Verdict } from "./check-result";
import type { Preview } from "./preview";

export function describePreview({ version, commits }: Preview): string {
  const words: Record<Verdict, string> = {
    fail: "rejected",
    advisory: "sent to review",
    unchecked: "not fully checked",
    pass: "passed",
  };
  const counts = Object.entries(words).flatMap(([verdict, word]) => {
    const count = commits.filter((commit) => commit.verdict === verdict).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  const applied = commits.filter(({ verdict }) => verdict !== null).length;
  return `v${version} applies to ${applied} of the last ${plural(commits.length, "commit")}${applied > 0 ? `: ${counts.join(", ")}` : ""}.`;
}
