import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { newProject } from "./fixtures";
import { scriptedJudge } from "./scripted-judge";

export const FROZEN = resolve("tests/fixtures/format-1");

export const preload = (name) => `--require ${JSON.stringify(resolve("tests/support", name))}`;

/** The script that gave the frozen scores. */
export function frozenScore({ code = "" }, question) {
  const asked = JSON.stringify(question);
  const spread = (code.length % 7) / 100;
  if (asked.includes("A helper")) return code.includes("see_the_cart") ? 0.8 : 0.2;
  if (code.includes("assert_text")) return 0.9 + spread;
  return (code.includes("see_the_cart") && asked.includes("heading") ? 0.4 : 0.1) + spread;
}

/** A copy of the frozen workspace, which has every kind of file, with a judge that answers for its own. */
export async function frozenProject() {
  const project = newProject();
  cpSync(`${FROZEN}/workspace`, project.root, { recursive: true });
  cpSync(`${FROZEN}/local`, project.path(".rubric"), { recursive: true });
  project.write({ ".rubric/.gitignore": "*\n" });
  project.git("add", "--all");
  project.commit("Add the workspace");
  const judge = Object.assign(await scriptedJudge(), { score: frozenScore });
  onTestFinished(() => judge.close());
  project.env = { FROZEN_JUDGE_URL: judge.url, NODE_OPTIONS: preload("redirect-judge.cjs") };
  return { project, judge };
}

const pick = (items, fields) =>
  items.map((item) => Object.fromEntries(fields.split(" ").map((field) => [field, item[field]])));

/** What the commands say of the workspace, less their prose and whatever depends on today's date. */
export async function readingsOf(project) {
  const ask = (words) => project.json(...words.split(" "));
  const figures = "id threshold auc good bad falseRejections misses unscored";
  return {
    cases: pick((await ask("cases ui")).cases, "id split label source pinned"),
    paths: pick((await ask("cases paths")).cases, "id split label"),
    run: pick([await ask("run ui")], "code requests scored cached errors"),
    tune: pick((await ask("report ui")).variants, figures),
    all: pick((await ask("report ui --split all --threshold 0.3")).variants, figures),
    challenge: pick([await ask("challenge ui --dry-run")], "threshold wrongRefutations rightRefutations"),
    versions: pick((await ask("versions ui")).versions, "version variant threshold"),
    verify: pick([await ask("verify --offline")], "code"),
    verdicts: pick((await ask("verdicts ui")).verdicts, "id version verdict path line score"),
    disputes: pick((await ask("disputes ui")).disputes, "case label why version score stage"),
    audit: (await ask("audit report ui")).rubrics[0].audit.figures,
    check: pick((await ask("check test/new_test.rb")).results, "rubric version path line score verdict"),
  };
}
