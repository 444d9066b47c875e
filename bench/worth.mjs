// What the checks that need no key are worth. RUBRIC_BENCH_DATA names a folder of clones: see docs/figures.md.

import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { cloneNamed, readCsv, scratchRepository } from "./support/clones.mjs";
import { PUBLIC_SETS } from "./support/public-sets.mjs";
import { PROJECT } from "./support/real-workspace.mjs";

const SPLITS = 20;
const RUBYGEMS = "3c8ea0d4c";

const labelsIn = (name) => readCsv(join(PROJECT, "bench/labels", name));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;

/** The holdout's report, for each of some splits that keep groups whole. */
async function inSplits({ root, write, rubric }, name, cases, splits = SPLITS) {
  const reports = [];
  for (let seed = 0; seed < splits; seed++) {
    const isHeldOut = (group) =>
      Number.parseInt(hash("sha256", `${seed} ${group}`).slice(0, 8), 16) % 3 === 0;
    const lines = (lineOf) => cases.map((each, at) => `${JSON.stringify(lineOf(each, `c${at}`))}\n`).join("");
    rmSync(join(root, "labeled-sets"), { recursive: true, force: true });
    write(
      `labeled-sets/${name}/cases.jsonl`,
      lines(({ state, group }, id) => ({ id, state, group, split: isHeldOut(group) ? "holdout" : "tune" })),
    );
    write(
      `labeled-sets/${name}/labels.jsonl`,
      lines(({ label }, id) => ({ case: id, label, source: "file", at: "2026-01-01T00:00:00Z" })),
    );
    reports.push(await rubric("report", name, "--split", "holdout"));
  }
  return reports;
}

async function aucRow(work, subject, cases, target) {
  const repository = scratchRepository();
  const variants = [{ id: "learned", learned: {} }];
  repository.write("rubrics/r/rubric.yaml", JSON.stringify({ subject, repair: "Fix it.", variants }));
  const aucs = (await inSplits(repository, "r", cases)).flatMap((report) => report.variants[0].auc ?? []);
  const range = [Math.min(...aucs), Math.max(...aucs)].map((auc) => auc.toFixed(2)).join(" to ");
  return {
    work: `${work}, ${cases.length} cases`,
    measured: `AUC ${mean(aucs).toFixed(3)} (${range})`,
    ...(target && { target: `${target}`, met: mean(aucs) >= target }),
  };
}

/** The subjects at the places that a file of labels names. */
async function labelledSubjects(source, commit, subject, labels) {
  const { rubric, readCases } = scratchRepository(source, commit);
  const globs = [...new Set(labels.map(({ path }) => path))].flatMap((path) => ["--glob", path]);
  await rubric("import", "specs", "--set", "all", "--subject", subject, "--no-deleted", ...globs);
  return readCases("all").flatMap(({ state, group, origin }) => {
    const found = labels.find(
      ({ path, line }) => path === state.path && (!line || Number(line) === origin.line),
    );
    return found ? { state, group, label: found.label } : [];
  });
}

const ROWS = {
  async "What-Makes-a-Good-Commit-Message"(source) {
    const cases = PUBLIC_SETS["What-Makes-a-Good-Commit-Message"].read(source);
    return [await aucRow("Does a commit message say why?", "message", cases, 0.86)];
  },

  async excalidraw(source) {
    const cases = await labelledSubjects(source, "4872083c0", "comment", labelsIn("excalidraw-comments.csv"));
    return [await aucRow("Restating comments in excalidraw", "comment", cases, 0.83)];
  },

  async "rubygems.org"(source) {
    const templates = await labelledSubjects(source, RUBYGEMS, "file", labelsIn("rubygems-templates.csv"));
    const repository = scratchRepository(source, RUBYGEMS);
    const labels = new Map(labelsIn("rubygems-prs.csv").map(({ pr, label }) => [Number(pr), label]));
    await repository.rubric("init", "r", "--template", "safe-to-merge", "--no-examples");
    await repository.rubric("import", "prs", "--set", "all", "--limit", "400", "--no-reverts");
    const cases = repository
      .readCases("all")
      .flatMap(({ state, group, origin: { number } }) =>
        labels.has(number) ? { state, group, label: labels.get(number) } : [],
      );
    const reports = await inSplits(repository, "r", cases);
    // With nothing to recommend, every change goes to a reviewer.
    const chosen = reports.map(({ variants, recommended }) => variants.find(({ id }) => id === recommended));
    const passed = mean(chosen.map((each) => (each ? 1 - each.falseRejections / each.good : 0)));
    const missed = mean(chosen.map((each) => (each ? each.misses / each.bad : 0)));
    return [
      await aucRow("Hard-coded strings in rubygems.org's templates", "file", templates),
      {
        work: `Safe PRs of rubygems.org passed, ${cases.length} cases`,
        measured: `${percent(passed)}, with ${percent(missed)} of risky ones`,
        target: "75%, with at most 5%",
        met: passed >= 0.75 && missed <= 0.05,
      },
    ];
  },
};

export default async function* () {
  for (const [name, rowsOf] of Object.entries(ROWS)) {
    const source = cloneNamed(name);
    yield* source
      ? await rowsOf(source)
      : [{ work: `A clone of ${name}`, measured: "not in RUBRIC_BENCH_DATA" }];
  }
}
