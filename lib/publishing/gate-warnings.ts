import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { someOf } from "@/lib/base/text/format";
import { packageMatcher, packageOf } from "@/lib/checks/gates/packages";
import { IRREVERSIBLE } from "@/lib/checks/gates/reverts-gate";
import { type Globs, gateMatcher, globMatcher, isNegated, pathMatcher } from "@/lib/rubrics/applies";
import type { Gate } from "@/lib/rubrics/gate-schema";
import { sampleGatePaths } from "@/lib/rubrics/sample-paths";
import { fixOf, type IdleGlob, idleGlobs, isPrecaution } from "./idle-globs";
import type { SetupWarning } from "./setup-warning";

interface Setting {
  repo: string;
  applies: Globs;
  files: readonly string[];
}

const SHELL_OPERATOR = /^(&&|\|\|?|>>?|<|2>&1)$/;

function unmatched(idle: IdleGlob, key: string, otherwise = "Correct it, or take it out."): SetupWarning {
  return {
    problem: `"${idle.glob}" in "${key}" matches no file in this repository.`,
    fix: fixOf(idle, otherwise),
  };
}

/** In a `.gitignore`, `*.sql` reaches into every folder. Here it does not. */
function onlyAtTheTop(globs: readonly string[], key: string, files: readonly string[]): SetupWarning[] {
  const isCovered = gateMatcher(globs.filter((glob) => !isNegated(glob)));
  return globs
    .filter((glob) => /^[^/!]*\*[^/]*$/.test(glob) && files.some(gateMatcher(glob)))
    .flatMap((glob) => {
      const deeper = files.filter(gateMatcher(`**/${glob}`)).filter((path) => !isCovered(path));
      if (deeper.length === 0) return [];
      return {
        problem: `"${glob}" in "${key}" matches only at the top of the repository, and not ${someOf(deeper)}.`,
        fix: `Write "**/${glob}", or "./${glob}" if the top is meant.`,
      };
    });
}

/** Gates run only when a change touches a file that the rubric applies to. */
function outOfReach(guarded: readonly string[], { applies }: Setting): SetupWarning[] {
  const runsFor = globMatcher(applies);
  const [first] = guarded.filter((path) => !runsFor(path));
  if (first === undefined) return [];
  const excepted = applies.exclude?.length ? `, less ${applies.exclude.join(", ")}` : "";
  return [
    {
      problem: `A commit of ${first} alone is let through: gates run only when a change also touches what the rubric applies to (${applies.include.join(", ")}${excepted}).`,
      fix: 'Move the gate to a rubric that applies to "**".',
      isGap: true,
    },
  ];
}

/** For globs of what a change must not touch. */
function guarding(globs: readonly string[], key: string, setting: Setting): SetupWarning[] {
  const { files } = setting;
  const idle = idleGlobs(globs, files, gateMatcher);
  const toCome = idle.flatMap(({ glob, meant }) => (meant || isNegated(glob) ? [] : glob));
  const isGuarded = gateMatcher(globs);
  return [
    ...idle.map((each) => ({
      ...unmatched(each, key, "Correct it, unless it is meant for files that must never appear."),
      isGap: !!each.meant && !isNegated(each.glob),
    })),
    ...onlyAtTheTop(globs, key, files),
    ...outOfReach([...files, ...sampleGatePaths(toCome)].filter(isGuarded), setting),
  ];
}

function named(glob: string | undefined, { applies, files }: Setting): SetupWarning[] {
  if (!glob) return [];
  const [idle] = idleGlobs([glob], files, gateMatcher);
  if (idle) return [{ ...unmatched(idle, "files"), isGap: !!idle.meant }];
  if (files.filter(gateMatcher(glob)).some(pathMatcher(applies))) return [];
  const problem = `"${glob}" in "files" matches no file that the rubric applies to.`;
  return [{ problem, fix: 'Correct it, or widen "applies".' }];
}

function packaged(globs: readonly string[], { files }: Setting): SetupWarning[] {
  const holdsFile = (glob: string) => {
    const isPackage = packageMatcher([glob]);
    return (path: string) => packageOf(path, isPackage) !== "";
  };
  return idleGlobs(globs, files, holdsFile).map((idle) => unmatched(idle, "packages"));
}

function unstartable([program = "", ...args]: readonly string[], { repo }: Setting): SetupWarning[] {
  if (/\s/.test(program) && !existsSync(resolve(repo, program))) {
    const words = [...program.trim().split(/\s+/), ...args].map((word) => `"${word}"`);
    return [
      {
        problem: `"${program}" is taken as the name of one program, so it cannot start and the gate never passes.`,
        fix: `There is no shell, so give each word by itself: ${words.join(", ")}.`,
      },
    ];
  }
  const operator = args.find((word) => SHELL_OPERATOR.test(word));
  if (operator === undefined) return [];
  const problem = `"${operator}" is passed to ${program} as an argument, since there is no shell.`;
  return [{ problem, fix: "Put the commands in a script, or give each a gate." }];
}

export function gateWarnings(gate: Gate, setting: Setting): SetupWarning[] {
  switch (gate.kind) {
    case "budget":
      return idleGlobs(gate.ignore ?? [], setting.files, gateMatcher)
        .filter((idle) => !isPrecaution(idle))
        .map((idle) => unmatched(idle, "ignore"));
    case "paths":
      return guarding(gate.forbid, "forbid", setting);
    case "reverts-cleanly":
      return gate.irreversible
        ? guarding(gate.irreversible, "irreversible", setting)
        : outOfReach(setting.files.filter(gateMatcher(IRREVERSIBLE)), setting);
    case "command":
      return [...unstartable(gate.run, setting), ...named(gate.files, setting)];
    case "golden":
      return unstartable(gate.run, setting);
    case "coverage":
    case "mutation":
      return [...named(gate.files, setting), ...packaged(gate.packages ?? [], setting)];
  }
}
