// The template with every default, then tests that it has never seen. RUBRIC_BENCH_DATA names a folder of clones.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cloneNamed, scratchRepository } from "./support/clones.mjs";
import { COMMAND, inTurns, ratioRow, timeNode } from "./support/measure.mjs";
import { PROJECT } from "./support/real-workspace.mjs";

const REPOSITORIES = {
  "rubygems.org": { commit: "3c8ea0d4c", tests: "test", folder: "test/system", ending: "_test.rb" },
  documenso: {
    commit: "75330166c",
    tests: "packages/app-tests",
    folder: "packages/app-tests/e2e",
    ending: ".spec.ts",
  },
};

async function* rowsOf(name, source, { commit, tests, folder, ending }) {
  const { root, git, write, rubric } = scratchRepository(source, commit, [tests]);
  const { rubric: made } = await rubric("init");
  await rubric("import", "specs", "--rubric", made, "--mutants", "--sample", "200");
  await rubric("run", made);
  const { variant, mode } = await rubric("publish", made);

  async function rejected(sort) {
    const path = `${folder}/${sort}${ending}`;
    git("reset", "-q");
    write(path, readFileSync(join(PROJECT, "bench/new-tests", name, `${sort}${ending}.txt`)));
    git("add", path);
    const { results } = await rubric("check");
    if (results.filter(({ score }) => score !== null).length !== 10) throw new Error(JSON.stringify(results));
    return results.filter(({ verdict }) => verdict === "fail").length;
  }
  const [caught, blocked] = [await rejected("thin"), await rejected("good")];
  yield {
    work: `The template on ${name}, then 20 new tests`,
    measured: `\`${variant}\` in ${mode} caught ${caught} of 10, blocked ${blocked} of 10`,
    target: "9 of 10, at most 1 of 10, in enforce",
    met: caught >= 9 && blocked <= 1 && mode === "enforce",
  };

  const { node, hook } = await inTurns(15, {
    node: () => timeNode(["-e", "0"]),
    hook() {
      rmSync(join(root, ".rubric/check-cache.json"), { force: true });
      return timeNode([COMMAND, "check", "--hook", "pre-commit"], root, {}, [0, 1]);
    },
  });
  yield ratioRow("Its hook on the ten good tests", hook.seconds, ["`node -e 0`", node.seconds], 8);
}

export default async function* () {
  for (const [name, setting] of Object.entries(REPOSITORIES)) {
    const source = cloneNamed(name);
    yield* source
      ? rowsOf(name, source, setting)
      : [{ work: `A clone of ${name}`, measured: "not in RUBRIC_BENCH_DATA" }];
  }
}
