import { RubricError } from "@/lib/base/errors";
import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { requireCommit } from "@/lib/base/git/repository";
import { listFilesAt, listSparseFiles, readBlobs } from "@/lib/base/git/trees";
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

const RELEASE_PATH = new RegExp(`^${RUBRICS_FOLDER}/[^/]+/release\\.yaml$`);

async function readBlob(repo: string, blob: string | undefined): Promise<Buffer | undefined> {
  return blob ? (await readBlobs(repo, [blob])).get(blob) : undefined;
}

/** The releases among some paths. `holder` is how a message names the place that they are read from. */
async function rulesAmong(paths: string[], readFile: Rules["readFile"], holder: string): Promise<Rules> {
  const readText = async (path: string) => (await readFile(path))?.toString().replace(/^\uFEFF/, "");

  async function readLive(releasePath: string): Promise<LiveVersion> {
    const release = parseRelease((await readText(releasePath)) ?? "", `${holder}:${releasePath}`);
    const path = releasePath.replace(/release\.yaml$/, `versions/v${release.version}.json`);
    const text = await readText(path);
    if (text === undefined)
      throw new RubricError(
        "not-found",
        `${holder} releases ${path} but does not hold it. Commit that file.`,
      );
    return liveVersionOf(parseVersion(text, `${holder}:${path}`), release);
  }

  const lives = await Promise.all(paths.filter((path) => RELEASE_PATH.test(path)).map(readLive));
  return { lives, judges: async () => parseJudges(await readText(JUDGES_FILE)), readFile };
}

/** As a commit has them, so that a branch cannot relax its own check or send the key elsewhere. */
export async function rulesAt(repo: string, ref: string): Promise<Rules> {
  const files = await listFilesAt(repo, requireCommit(repo, ref));
  const blobs = new Map(files.map(({ path, blob }) => [path, blob]));
  return rulesAmong([...blobs.keys()], (path) => readBlob(repo, blobs.get(path)), ref);
}

/** The rules on disk, with those that a sparse checkout leaves in the index. */
export async function currentRules(repo: string): Promise<Rules> {
  const sparse = listSparseFiles(repo, RUBRICS_FOLDER);
  if (sparse.size === 0) return rulesOnDisk(repo);
  const onDisk = listReleasedRubrics(repo).map((name) => `${RUBRICS_FOLDER}/${name}/release.yaml`);
  const readFile = async (path: string): Promise<Buffer | undefined> =>
    readBytesIfPresent(repoFile(repo, path).path) ??
    readBlob(repo, sparse.get(path) ?? listSparseFiles(repo, path).get(path));
  return rulesAmong([...new Set([...onDisk, ...sparse.keys()])].sort(), readFile, "This checkout");
}
