import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { COMMAND, timeNode } from "./measure.mjs";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

const EXAMPLES = { specs: "visible-assertions", diffs: "safe-to-merge" };
const SPEC_GLOBS = ["test/system/**/*_test.rb", "spec/**/*_spec.rb", "**/*.{spec,test}.{ts,tsx,js,jsx}"];
const [SPECS, DIFFS] = ["130", "8"];

/** A throw-away repository whose rubric `real` puts the example wordings to the specs and diffs of `source`, or of the examples. */
export async function realWorkspace(source) {
  const scratch = mkdtempSync(join(tmpdir(), "rubric-bench-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const root = join(scratch, "repo");
  const rubric = (...args) => timeNode([COMMAND, ...args], root);
  const casesFile = (set) => join(root, "labeled-sets", set, "cases.jsonl");
  if (source) {
    execFileSync("git", ["clone", "-q", "--shared", "--no-checkout", "--", resolve(source), root]);
    const globs = SPEC_GLOBS.flatMap((glob) => ["--glob", glob]);
    await rubric("import", "specs", "--set", "specs", "--sample", SPECS, ...globs);
    await rubric(
      "import",
      "prs",
      "--set",
      "diffs",
      "--limit",
      DIFFS,
      "--commits",
      "--no-bots",
      "--no-reverts",
    );
  } else {
    execFileSync("git", ["init", "-q", root]);
    for (const [set, example] of Object.entries(EXAMPLES))
      cpSync(join(PROJECT, "labeled-sets", example, "cases.jsonl"), casesFile(set));
  }

  const variants = Object.entries(EXAMPLES).flatMap(([set, example]) =>
    parse(readFileSync(join(PROJECT, "rubrics", example, "rubric.yaml"), "utf8"))
      .variants.filter(({ statement }) => statement)
      .map((variant) => ({ ...variant, id: `${set}-${variant.id}` })),
  );
  function save() {
    mkdirSync(join(root, "rubrics/real"), { recursive: true });
    const draft = { subject: "test", judge: "local", sets: ["specs", "diffs"], repair: "Fix it.", variants };
    writeFileSync(join(root, "rubrics/real/rubric.yaml"), JSON.stringify(draft));
  }
  save();

  const count = (set) => readFileSync(casesFile(set), "utf8").trim().split("\n").length;
  const origin = source ? basename(resolve(source)) : "the example sets";
  return {
    scratch,
    root,
    variants,
    about: `${count("specs")} specs and ${count("diffs")} diffs of ${origin}`,
    /** Rewords one criterion of the longest variant. */
    edit(criterion) {
      variants.toSorted((a, b) => (b.trueWhen?.length ?? 0) - (a.trueWhen?.length ?? 0))[0].trueWhen[0] =
        criterion;
      save();
    },
  };
}
