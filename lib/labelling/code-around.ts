import { readFileAt } from "@/lib/base/git/trees";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { findLabelledCase } from "@/lib/cases/labelled-cases";
import { normalizeSource } from "@/lib/subjects/normalize-source";

const LINES_AROUND = 20;

/** The part of its file that a case stands in, for whoever labels it. Null when git does not have that file. */
export async function readCodeAround(
  repo: string,
  set: string,
  id: string,
): Promise<{ code: string; firstLine: number } | null> {
  const { state, origin } = findLabelledCase(repo, [set], id);
  const { commit, line } = origin;
  const file = commit && line && state.path ? await readFileAt(repo, commit, state.path) : undefined;
  if (file === undefined || !line) return null;
  const firstLine = Math.max(1, line - LINES_AROUND);
  const last = line + (state.code ?? "").split("\n").length + LINES_AROUND;
  return {
    code: maskSecrets(normalizeSource(file))
      .split("\n", last)
      .slice(firstLine - 1)
      .join("\n"),
    firstLine,
  };
}
