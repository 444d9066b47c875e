import { firstChangedLine, splitPatch } from "@/lib/base/git/patch";
import { formatScore, formatThreshold, oneLine, plural } from "@/lib/base/text/format";
import { shownChallenge } from "../challenge-result";
import { type CheckResult, isAboutMessage } from "../check-result";
import type { Scope } from "../scope";
import { describeWaiver, isTooManyToList, uncheckedGroups, verdictWord } from "./text-report";

/** A result that did not pass, as a review tool shows it. */
export interface Annotation {
  rule: string;
  level: "error" | "warning";
  title: string;
  message: string;
  repair?: string;
  path?: string;
  line: number;
}

function messageOf(result: CheckResult): string {
  const { gate, headline, score, threshold, error, repair, challenge } = result;
  const scored = `Score ${formatScore(score)} against a threshold of ${formatThreshold(threshold ?? 0)}.`;
  return [
    isAboutMessage(result) && headline && oneLine(`Commit message: ${headline}`),
    oneLine(gate ? headline : (error ?? scored)),
    shownChallenge(challenge),
    describeWaiver(result),
    gate?.output?.trimEnd(),
    repair?.trimEnd(),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Each is put on a line that the change touches, since a PR shows no others. A message gets no file. */
export function annotationsOf(results: readonly CheckResult[], { change, paths }: Scope): Annotation[] {
  const patches = new Map(splitPatch(change?.patch ?? "").map(({ path, text }) => [path, text]));
  const firstPath = change?.files.find(({ status }) => status !== "D")?.path ?? paths[0];
  // A review shows only so many annotations, so one stands for a crowd that went unchecked for one reason.
  const crowds = uncheckedGroups(results).filter(isTooManyToList);
  const sizes = new Map(
    crowds.flatMap((crowd) => crowd.map((each, at) => [each, at === 0 ? crowd.length : 0])),
  );
  return results
    .filter((result) => result.verdict !== "pass" && result.mode !== "shadow" && sizes.get(result) !== 0)
    .map((result) => {
      const { rubric, version, gate, line, endLine, blocking, repair } = result;
      const path = isAboutMessage(result) ? undefined : (result.path ?? firstPath);
      const crowd = sizes.get(result);
      return {
        rule: gate ? `${rubric}/${gate.kind}` : rubric,
        level: blocking ? "error" : "warning",
        title: `${rubric} v${version}${gate ? `, gate ${gate.kind}` : ""}: ${verdictWord(result)}`,
        message: `${crowd ? `Not checked, with ${plural(crowd - 1, "other")}: ` : ""}${messageOf(result)}`,
        repair,
        path,
        line:
          firstChangedLine(patches.get(path ?? "") ?? "", line ?? 1, endLine ?? line ?? Infinity) ??
          line ??
          1,
      };
    });
}
