// How many bad cases the queue finds. RUBRIC_BENCH_DATA names a folder of clones: see docs/figures.md.
import { hash } from "node:crypto";
import { cloneNamed, scratchRepository } from "./support/clones.mjs";
import { loadLibrary } from "./support/load-library.mjs";
import { PUBLIC_SETS } from "./support/public-sets.mjs";

const DRAWS = 10;
const MIX = { pass: 920, fail: 80 };
const LABELS = 100;

/** Where a set has too few good cases, both kinds are cut alike. */
function thinned(cases, seed) {
  const drawn = [...new Map(cases.map((each) => [each.group, each])).values()]
    .map((each) => ({ ...each, id: hash("sha256", `${seed} ${each.group}`).slice(0, 12) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const withLabel = (label) => drawn.filter((each) => each.label === label);
  const share = Math.min(1, withLabel("pass").length / MIX.pass);
  return Object.entries(MIX).flatMap(([label, count]) =>
    withLabel(label).slice(0, Math.round(count * share)),
  );
}

async function timesChance(subject, cases) {
  const { root, write, rubric } = scratchRepository();
  await rubric("new", "r", "--statement", "It is useful.", "--subject", subject);
  write(
    "labeled-sets/r/cases.jsonl",
    cases.map(({ id, state }) => `${JSON.stringify({ id, state, group: id })}\n`).join(""),
  );
  const truth = new Map(cases.map(({ id, label }) => [id, label]));
  const served = await (await loadLibrary(root)).labelFromQueue(root, "r", truth, LABELS);
  const tune = served.filter(({ split }) => split === "tune");
  const badShare = (some) => some.filter(({ label }) => label === "fail").length / some.length;
  return badShare(tune) / badShare(cases);
}

export default async function* () {
  for (const [name, { subject, read }] of Object.entries(PUBLIC_SETS)) {
    const source = cloneNamed(name);
    if (!source) {
      yield { work: `A clone of ${name}`, measured: "not in RUBRIC_BENCH_DATA" };
      continue;
    }
    const draws = Array.from({ length: DRAWS }, (_, seed) => thinned(read(source), seed));
    const times = [];
    for (const cases of draws) times.push(await timesChance(subject, cases));
    const mean = times.reduce((sum, each) => sum + each, 0) / DRAWS;
    yield {
      work: `Bad cases in the first ${LABELS} labels, of ${draws[0].length} from ${name}`,
      measured: `${mean.toFixed(1)}x chance (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`,
      target: "3x",
      met: mean >= 3,
    };
  }
}
