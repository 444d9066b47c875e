import { lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { shellQuote } from "../launcher";
import { type Hook, inlineCall } from "./hook-script";
import {
  hasBlock,
  isExecutable,
  isOurScript,
  putInScript,
  readRaw,
  takeBlocksOut,
  writeScript,
} from "./marked-block";

const SHELL = /^#! ?\S*\/(env +)?(ba|da|k)?sh( [^\r\n]*)?\n/;
const ASIDE = ".before-rubric";

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/**
 * Where a hook that we cannot edit is kept: in its folder under another name, or, if it looks at its
 * own name, under that name in a folder alongside. Relative links hold in both.
 */
function placesAside(folder: string, hook: Hook): [string, string] {
  return [`${hook}${ASIDE}`, `../${basename(folder)}${ASIDE}/${hook}`];
}

function moveAside(folder: string, hook: Hook, text: string): void {
  const [renamed, alongside] = placesAside(folder, hook);
  const to = join(folder, /basename|\$\{0##/i.test(text) ? alongside : renamed);
  mkdirSync(dirname(to), { recursive: true });
  renameSync(join(folder, hook), to);
}

/** Adds the check to git's own hook file. Returns the files that changed. */
export function addPlainHook(folder: string, hook: Hook): string[] {
  const path = join(folder, hook);
  const text = readRaw(path) ?? "";
  const findAside = () => placesAside(folder, hook).find((place) => entryAt(join(folder, place)));
  const entry = entryAt(path);
  const isEditable = entry?.isFile() && isExecutable(path) && SHELL.test(text);
  if (isEditable && !isOurScript(text, path) && !text.includes(ASIDE))
    return putInScript(path, inlineCall(hook)) ? [path] : [];

  const isForeign = entry && !hasBlock(text);
  const taken = findAside();
  if (isForeign && taken) {
    throw new RubricError(
      "conflict",
      `${path} has been replaced since ${join(folder, taken)} was set aside. Delete the one that you no longer want.`,
    );
  }
  if (isForeign) moveAside(folder, hook, text);
  const aside = findAside();
  // The earlier hook goes first, so that what a formatter stages is what is judged.
  const earlier = aside
    ? [`earlier="\${0%/*}"/${shellQuote(aside)}`, `if [ -x "$earlier" ]; then "$earlier" "$@" || exit $?; fi`]
    : [];
  const lines = [...earlier, ...inlineCall(hook)];
  if (!hasBlock(text) || isOurScript(text, path)) {
    return writeScript(path, lines) ? [path, ...(isForeign && aside ? [join(folder, aside)] : [])] : [];
  }
  if (!isExecutable(path))
    throw new RubricError("input", `${path} is not executable, so git passes it over. Run "chmod +x" on it.`);
  return putInScript(path, lines) ? [path] : [];
}

/** Returns the files that changed. */
export function removePlainHook(folder: string, hook: Hook): string[] {
  // lefthook and pre-commit.com rename a hook that they find in their way.
  return ["", ".old", ".legacy"].flatMap((suffix) => {
    const path = join(folder, hook + suffix);
    if (!takeBlocksOut(path)) return [];
    const aside = placesAside(folder, hook)
      .map((place) => join(folder, place))
      .find(entryAt);
    if (!aside || entryAt(path)) return [path];
    renameSync(aside, path);
    if (dirname(aside) !== folder && readdirSync(dirname(aside)).length === 0) rmdirSync(dirname(aside));
    return [path, aside];
  });
}
