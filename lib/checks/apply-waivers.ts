import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { readFileAt } from "@/lib/base/git/trees";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { parseWaivers, standingWaiver, waiversPath } from "@/lib/rubrics/waivers";
import { subjectKeyOf } from "@/lib/subjects/identity";
import type { CheckRecord } from "./check-result";
import type { Scope } from "./scope";

export type ReadWaivers = (path: string) => Promise<Buffer | undefined>;

/** As a commit or tree has them. Without one, there are none. */
export function waiversAt(repo: string, tree: string | undefined): ReadWaivers {
  return async (path) => Buffer.from((tree && (await readFileAt(repo, tree, path))) ?? "");
}

/** From what is being committed and not from the disk, so that no waiver works without its line going to review. */
export function waiversIn(repo: string, { change }: Scope): ReadWaivers {
  return async (path) =>
    change ? waiversAt(repo, await change.result())(path) : readBytesIfPresent(repoFile(repo, path).path);
}

/** Turns the rejections that a waiver names into advisories, where the release allows it. None covers a gate. */
export async function applyWaivers(
  lives: readonly LiveVersion[],
  records: readonly CheckRecord[],
  read: ReadWaivers,
): Promise<CheckRecord[]> {
  const changed = new Map<CheckRecord, CheckRecord>();
  for (const { release, version } of lives) {
    const failures = records.filter(
      ({ rubric, verdict, gate }) => rubric === version.rubric && verdict === "fail" && !gate,
    );
    if (release.waivers !== "allow" || failures.length === 0) continue;
    const waivers = parseWaivers(version.rubric, await read(waiversPath(version.rubric)));
    for (const record of failures) {
      const subject = record.subjectKey ?? subjectKeyOf(record.state ?? {});
      const waiver = standingWaiver(waivers, record.version, subject);
      const waived = waiver && { why: waiver.why, by: waiver.by };
      if (waived)
        changed.set(record, { ...record, verdict: "advisory", blocking: false, repair: undefined, waived });
    }
  }
  return records.map((record) => changed.get(record) ?? record);
}
