import type { Commit } from "@/lib/git/history";

export interface MergedPr {
  number: number;
  title: string;
}

/** The PR that a mainline commit merged, going by GitHub's merge and squash messages. */
export function mergedPrOf({ message, parents }: Pick<Commit, "message" | "parents">): MergedPr | undefined {
  const [subject = "", ...body] = message.split("\n");
  const merge = /^Merge pull request #(\d+) from (\S+)/.exec(subject);
  if (merge && parents.length > 0) {
    return { number: Number(merge[1]), title: body.find((line) => line.trim())?.trim() ?? merge[2] ?? "" };
  }
  const squash = /^(.*?)\s*\(#(\d+)\)\s*$/.exec(subject);
  return squash ? { number: Number(squash[2]), title: squash[1] ?? "" } : undefined;
}
