import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { RubricError, toRubricError } from "@/lib/base/errors";
import { repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { listWorkingFiles } from "@/lib/base/git/trees";
import { globMatcher } from "@/lib/rubrics/applies";
import { isGeneratedPath } from "@/lib/subjects/generated";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import { type RuleText, rulesInMarkdown } from "./rules-in-markdown";

/** An agent reads these for the folder that they stand in. */
const FOLDER_FILES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];

/** In the order that they are listed. */
const INSTRUCTION_FILES = [
  ...FOLDER_FILES.map((name) => `**/${name}`),
  ".claude/rules/**/*.md",
  "**/.cursor/rules/**/*.{mdc,md}",
  ".cursorrules",
  ".github/copilot-instructions.md",
  ".github/instructions/**/*.instructions.md",
  "{,.github/,docs/}CONTRIBUTING.md",
];

const FRONT_MATTER = /^---\n([\s\S]*?\n)?---(?=\n|$)/;

export interface WrittenRule extends RuleText {
  path: string;
  /** The files that its page is about, where that is not all of them. */
  globs?: string[];
}

/** Not read as YAML, since Cursor writes `globs: *.ts`. */
function globsOf(path: string, frontMatter: string): string[] | undefined {
  const written = /^(?:globs|applyTo|paths):(.*(?:\n\s*- .*)*)/m.exec(frontMatter)?.[1] ?? "";
  const globs = written.replace(/^\s*- |["']|^\s*\[|\]\s*$/gm, " ").match(/(?:\{[^}]*\}|[^\s,])+/g);
  if (globs) return globs.map((glob) => (glob.includes("/") || glob === "**" ? glob : `**/${glob}`));
  const { dir, base } = posix.parse(path);
  return FOLDER_FILES.includes(base) && dir !== "" && !dir.startsWith(".") ? [`${dir}/**`] : undefined;
}

function rulesIn(repo: string, path: string): WrittenRule[] {
  const text = normalizeSource(readTextIfPresent(repoFile(repo, path)) ?? "");
  if (text.includes("\0")) throw new RubricError("input", `${path} is not UTF-8 text. Save it as UTF-8.`);
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? "";
  const globs = globsOf(path, frontMatter);
  const body = frontMatter.replace(/.+/g, "") + text.slice(frontMatter.length);
  return rulesInMarkdown(body, { isForAgents: !path.endsWith("CONTRIBUTING.md") }).map((rule) => ({
    ...rule,
    path,
    globs,
  }));
}

/** The rules that a team has written down for its agents and contributors. One that stands in two files is listed once. */
export async function listWrittenRules(
  repo: string,
): Promise<{ rules: WrittenRule[]; files: string[]; warnings: string[] }> {
  const all = (await listWorkingFiles(repo)).filter((path) => !isGeneratedPath(path));
  const files = [
    ...new Set(
      INSTRUCTION_FILES.flatMap((glob) =>
        all.filter(globMatcher({ include: [glob] })).sort((a, b) => a.length - b.length),
      ),
    ),
  ];
  const rules = new Map<string, WrittenRule>();
  const warnings: string[] = [];
  for (const path of files) {
    try {
      for (const rule of rulesIn(repo, path)) {
        const key = JSON.stringify([rule.text, rule.globs]);
        if (!rules.has(key)) rules.set(key, rule);
      }
    } catch (error) {
      warnings.push(toRubricError(error).message);
    }
  }
  return { rules: [...rules.values()], files, warnings };
}

/** The rule at `PATH:LINE`, in any Markdown file of the repository. */
export function findWrittenRule(repo: string, place: string): WrittenRule {
  const [, given, number] = /^(.+):(\d+)$/.exec(place) ?? [];
  const fix = '"rubric rules" lists each rule with its place.';
  if (!given) throw new RubricError("input", `--from takes PATH:LINE, such as AGENTS.md:12. ${fix}`);
  const path = posix.normalize(given.replaceAll("\\", "/"));
  if (!existsSync(join(repo, path))) throw new RubricError("not-found", `There is no file ${path}. ${fix}`);
  const rule = rulesIn(repo, path).find(
    ({ line, endLine }) => line <= Number(number) && Number(number) <= endLine,
  );
  if (rule) return rule;
  throw new RubricError("not-found", `No rule stands at ${path}:${number}. ${fix}`);
}
