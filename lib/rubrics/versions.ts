import { existsSync, readdirSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { foldersWith, type RepoFile, RUBRICS_FOLDER, rubricFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { validate } from "@/lib/base/files/validate";
import { writeAtomically } from "@/lib/base/files/write";
import { parseYaml } from "@/lib/base/files/yaml";
import type { LiveWording } from "./live-wording";
import {
  isScored,
  type Mode,
  modelOf,
  NEWEST_VERSION_FORMAT,
  type Release,
  releaseSchema,
  type Version,
  versionSchema,
} from "./version-schema";

export interface LiveVersion {
  version: Version;
  release: Release;
  expired: boolean;
  /** The mode in force: an expired release falls back to shadow. */
  mode: Mode;
}

export function versionFile(repo: string, rubric: string, number: number): RepoFile {
  return rubricFile(repo, rubric, "versions", `v${number}.json`);
}

export function versionHash(version: object): string {
  return hashOf({ ...version, hash: undefined }, 64);
}

export function listVersionNumbers(repo: string, rubric: string): number[] {
  const { path } = rubricFile(repo, rubric, "versions");
  return (existsSync(path) ? readdirSync(path) : [])
    .flatMap((name) => /^v([1-9]\d*)\.json$/.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}

export function readVersion(repo: string, rubric: string, number: number): Version {
  const file = versionFile(repo, rubric, number);
  const text = readTextIfPresent(file);
  if (text === undefined) {
    const known = listVersionNumbers(repo, rubric);
    const fix = known.length > 0 ? `Release one of: ${known.join(", ")}.` : 'Make one with "rubric publish".';
    throw new RubricError("not-found", `${file.name} does not exist. ${fix}`);
  }
  return parseVersion(text, file.name);
}

/** What is wrong with a file that was copied to another number. It still checks as it did, so it is not refused. */
export function describeMisnamed(
  repo: string,
  rubric: string,
  number: number,
  { version }: Version,
): string | undefined {
  if (version === number) return undefined;
  return `${versionFile(repo, rubric, number).name} holds v${version}. Give it its file's number with "rubric versions ${rubric} --resolve".`;
}

export function writeVersionFile(
  repo: string,
  rubric: string,
  version: Omit<Version, "hash"> & { version: number },
): RepoFile {
  const file = versionFile(repo, rubric, version.version);
  writeAtomically(file.path, `${JSON.stringify({ ...version, hash: versionHash(version) }, null, 2)}\n`);
  return file;
}

export function parseVersion(text: string, name: string): Version {
  if (/^<{7} /m.test(text))
    throw new RubricError(
      "input",
      `${name} has a git conflict marker: two branches published this number. Keep both with "rubric versions ${/([^/]+)\/versions\//.exec(name)?.[1]} --resolve".`,
    );
  const restore = "Versions are immutable: restore it from git, and publish a new version instead.";
  let value: object;
  try {
    value = JSON.parse(text);
  } catch {
    throw new RubricError("input", `${name} is not valid JSON. ${restore}`);
  }
  const version = validate(versionSchema, value, name, NEWEST_VERSION_FORMAT);
  if (version.hash !== versionHash(value))
    throw new RubricError("input", `${name} does not match its hash. ${restore}`);
  return version;
}

export function parseRelease(text: string, name: string): Release {
  if (/^<{7} /m.test(text))
    throw new RubricError(
      "input",
      `${name} has a git conflict marker. If two branches both published, run "rubric versions ${/([^/]+)\/release/.exec(name)?.[1]} --resolve"; otherwise resolve it by hand.`,
    );
  return parseYaml(text, name, releaseSchema);
}

export function hasExpired({ expires }: Release): boolean {
  return expires !== undefined && expires < new Date().toISOString().slice(0, 10);
}

export function liveVersionOf(version: Version, release: Release): LiveVersion {
  const expired = hasExpired(release);
  return { version, release, expired, mode: expired ? "shadow" : release.mode };
}

export function readRelease(repo: string, rubric: string): Release | undefined {
  const file = rubricFile(repo, rubric, "release.yaml");
  const text = readTextIfPresent(file);
  return text === undefined ? undefined : parseRelease(text, file.name);
}

export function readLiveVersion(repo: string, rubric: string): LiveVersion | undefined {
  const release = readRelease(repo, rubric);
  return release && liveVersionOf(readVersion(repo, rubric, release.version), release);
}

export function readLiveWording(repo: string, rubric: string): LiveWording | null {
  const live = readLiveVersion(repo, rubric);
  if (!live || !isScored(live.version)) return null;
  const { version, variant, question, pattern, learned, threshold, passWhen } = live.version;
  const approach = { question, pattern, learned: learned && { id: learned.id, without: learned.without } };
  return { version, variant, ...approach, threshold, passWhen, model: modelOf(live.version) };
}

export function listReleasedRubrics(repo: string): string[] {
  return foldersWith(repo, RUBRICS_FOLDER, "release.yaml");
}
