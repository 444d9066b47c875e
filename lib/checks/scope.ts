import { diffStaged } from "@/lib/git/diffs";
import { requireGitRepository } from "@/lib/git/repository";
import { isRegularFile, readBlobs } from "@/lib/git/trees";
import { changeState } from "@/lib/subjects/change-state";
import { cutSubjects } from "@/lib/subjects/cut-subjects";
import { readLooseFile } from "@/lib/subjects/read-loose-file";
import type { State, SubjectKind } from "@/lib/subjects/state";

export interface PlacedSubject {
  state: State;
  /** Null for a change, which has no one place. */
  path: string | null;
  line: number | null;
}

/** What a check looks at. */
export interface Scope {
  subjects(kind: SubjectKind, applies: (path: string) => boolean): Promise<PlacedSubject[]>;
}

const bodyOf = ({ comment, code }: State) => JSON.stringify([comment, code]);

/** A subject is touched when the file did not hold its text before, so one that merely moved is not. */
async function touchedSubjects(
  kind: Exclude<SubjectKind, "change">,
  path: string,
  content: Buffer,
  before?: Buffer,
): Promise<PlacedSubject[]> {
  const old = before ? (await cutSubjects(kind, path, before)).subjects : [];
  const untouched = new Set(old.map(({ state }) => bodyOf(state)));
  return (await cutSubjects(kind, path, content)).subjects
    .filter(({ state }) => !untouched.has(bodyOf(state)))
    .map(({ state, line }) => ({ state, path, line }));
}

/** Reads the index and never the disk. */
export async function stagedScope(repo: string): Promise<Scope> {
  requireGitRepository(repo);
  const { files, patch } = await diffStaged(repo);
  return {
    async subjects(kind, applies) {
      const wanted = files.filter(({ path }) => applies(path));
      if (wanted.length === 0) return [];
      if (kind === "change") {
        // Before a commit there is no message yet, so no title.
        return [
          {
            state: changeState(
              "",
              files.map(({ path }) => path),
              patch,
            ),
            path: null,
            line: null,
          },
        ];
      }
      const present = wanted.filter(({ mode }) => isRegularFile(mode));
      const blobs = await readBlobs(
        repo,
        present.flatMap(({ blob, oldBlob }) => [blob, oldBlob]),
      );
      const subjects: PlacedSubject[] = [];
      for (const { path, blob, oldBlob } of present) {
        const content = blobs.get(blob);
        if (content) subjects.push(...(await touchedSubjects(kind, path, content, blobs.get(oldBlob))));
      }
      return subjects;
    },
  };
}

/** Every subject of some files, as they are on disk. They make no change, so change rubrics pass them by. */
export function filesScope(repo: string, names: readonly string[]): Scope {
  const files = new Map(
    names.map((name) => readLooseFile(repo, name)).map(({ path, content }) => [path, content]),
  );
  return {
    async subjects(kind, applies) {
      const subjects: PlacedSubject[] = [];
      for (const [path, content] of files) {
        if (kind !== "change" && applies(path))
          subjects.push(...(await touchedSubjects(kind, path, content)));
      }
      return subjects;
    },
  };
}
