import { existsSync, readdirSync, statSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { LOCAL_FOLDER, type RepoFile, repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent, untilChanged } from "@/lib/base/files/read";
import { checkLineSchema } from "@/lib/checks/check-line";
import { LOG_BYTES, LOG_FILE, OLDER_LOG_FILE, stopsAnyone } from "@/lib/checks/check-log";
import { subjectKeyOf } from "@/lib/subjects/identity";
import { joinHooks } from "./join-hooks";
import { changeKeyOf, type LoggedVerdict } from "./logged-verdict";

export const ADDED_LOGS_FOLDER = "logs";

export interface Log {
  /** Oldest first. */
  verdicts: LoggedVerdict[];
  /** Lines that were torn, or are of a newer format. */
  unreadable: number;
}

function parseLine(text: string): LoggedVerdict | undefined {
  try {
    const line = checkLineSchema.parse(JSON.parse(text));
    const gate = `${line.gate?.kind}${line.gate?.index ?? ""}`;
    const subject = line.state
      ? (line.subjectKey ?? subjectKeyOf(line.state))
      : `${gate} ${changeKeyOf(line)}`;
    return Object.assign(line, {
      subject,
      check: line.run,
      stopped: line.stopped ?? stopsAnyone(line.trigger, line),
      id: hashOf([line.run, line.rubric, subject, line.line, line.headline], 10),
    });
  } catch {
    return undefined;
  }
}

export function parseLog(text: string): Log {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const verdicts = lines.flatMap((line) => parseLine(line) ?? []);
  return { verdicts, unreadable: lines.length - verdicts.length };
}

export function addedLogFiles(repo: string): RepoFile[] {
  const { path } = repoFile(repo, LOCAL_FOLDER, ADDED_LOGS_FOLDER);
  const names = existsSync(path) ? readdirSync(path).filter((name) => name.endsWith(".jsonl")) : [];
  return names.sort().map((name) => repoFile(repo, LOCAL_FOLDER, ADDED_LOGS_FOLDER, name));
}

export function readLogFile(file: RepoFile): Log {
  return untilChanged(file, () => parseLog(readTextIfPresent(file) ?? ""));
}

/**
 * The time before which the bounds on the logs may have dropped verdicts, or 0. Nothing records a drop, but
 * none happens until there is an older log, or the added logs have grown larger than one log.
 */
export function logCompleteSince(repo: string): number {
  const added = addedLogFiles(repo);
  const addedBytes = added.reduce((sum, { path }) => sum + statSync(path).size, 0);
  const oldest = [
    repoFile(repo, LOCAL_FOLDER, OLDER_LOG_FILE),
    ...(addedBytes > LOG_BYTES ? added.slice(0, 1) : []),
  ];
  const firstLines = oldest.flatMap((file) => readLogFile(file).verdicts[0] ?? []);
  return Math.max(0, ...firstLines.map(({ at }) => Date.parse(at)));
}

/** This machine's verdicts and those added from the Action, each once. */
export function readLog(repo: string, rubric?: string): Log {
  const own = [OLDER_LOG_FILE, LOG_FILE].map((name) => repoFile(repo, LOCAL_FOLDER, name));
  const logs = [...own, ...addedLogFiles(repo)].map(readLogFile);
  const once = new Map(logs.flatMap(({ verdicts }) => verdicts).map((each) => [each.id, each]));
  const inOrder = [...once.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return {
    verdicts: joinHooks(inOrder).filter((each) => (rubric ?? each.rubric) === each.rubric),
    unreadable: logs.reduce((sum, { unreadable }) => sum + unreadable, 0),
  };
}

export function findVerdict(repo: string, id: string): LoggedVerdict {
  const found = readLog(repo).verdicts.find((each) => each.id === id);
  if (found) return found;
  throw new RubricError(
    "not-found",
    `The check log has no verdict "${id}". List them with "rubric verdicts".`,
  );
}
