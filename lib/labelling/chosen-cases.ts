import { readTextIfPresent } from "@/lib/base/files/read";
import { localFile, writeAtomically } from "@/lib/base/files/write";

// In a terminal, one command shows a case and another labels it. This carries over how the case was chosen.

const fileOf = (repo: string, set: string) =>
  localFile(repo, `chosen-${encodeURIComponent(set).slice(0, 200)}.txt`);

/** The cases that were put forward for their scores when they were last listed. */
export function readChosenCases(repo: string, set: string): Set<string> {
  return new Set(readTextIfPresent(fileOf(repo, set))?.split("\n").filter(Boolean));
}

export function noteListedCases(
  repo: string,
  set: string,
  listed: readonly { id: string; isChosen: boolean }[],
): void {
  const chosen = readChosenCases(repo, set);
  for (const { id, isChosen } of listed) {
    if (isChosen) chosen.add(id);
    else chosen.delete(id);
  }
  writeAtomically(fileOf(repo, set).path, [...chosen].join("\n"));
}
