import { RubricError } from "@/lib/base/errors";
import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { requireCommit } from "@/lib/base/git/repository";
import { listFilesAt, readBlobs } from "@/lib/base/git/trees";
import { JUDGES_FILE, type Judges, parseJudges, readJudges } from "@/lib/judges/judge-settings";
import {
  type LiveVersion,
  listReleasedRubrics,
  liveVersionOf,
  parseRelease,
  parseVersion,
  readLiveVersion,
} from "@/lib/rubrics/versions";

/** What a check obeys, and where that was read. */
export interface Rules {
  lives: LiveVersion[];
  judges(): Promise<Judges>;
  /** A file that a rule rests on, from the same place as the rules. */
  readFile(path: string): Promise<Buffer | undefined>;
}

export function rulesOnDisk(
  repo: string,
  lives = listReleasedRubrics(repo).flatMap((name) => readLiveVersion(repo, name) ?? []),
): Rules {
  return {
    lives,
    judges: async () => readJudges(repo),
    readFile: async (path) => readBytesIfPresent(repoFile(repo, path).path),
  };
}

/** As a commit has them, so that a branch cannot relax its own check or send the key elsewhere. */
export async function rulesAt(repo: string, ref: string): Promise<Rules> {
  const commit = requireCommit(repo, ref);
  const blobs = new Map((await listFilesAt(repo, commit)).map(({ path, blob }) => [path, blob]));
  async function readFile(path: string): Promise<Buffer | undefined> {
    const blob = blobs.get(path);
    return blob ? (await readBlobs(repo, [blob])).get(blob) : undefined;
  }
  const readText = async (path: string) => (await readFile(path))?.toString().replace(/^\uFEFF/, "");

  async function readLive(releasePath: string): Promise<LiveVersion> {
    const release = parseRelease((await readText(releasePath)) ?? "", `${ref}:${releasePath}`);
    const path = releasePath.replace(/release\.yaml$/, `versions/v${release.version}.json`);
    const text = await readText(path);
    if (text === undefined)
      throw new RubricError("not-found", `${ref} releases ${path} but does not hold it. Commit that file.`);
    return liveVersionOf(parseVersion(text, `${ref}:${path}`), release);
  }

  const isRelease = new RegExp(`^${RUBRICS_FOLDER}/[^/]+/release\\.yaml$`);
  const lives = await Promise.all([...blobs.keys()].filter((path) => isRelease.test(path)).map(readLive));
  return { lives, judges: async () => parseJudges(await readText(JUDGES_FILE)), readFile };
}
