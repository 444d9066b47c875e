import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepository } from "./support/clones.mjs";
import { loadLibrary } from "./support/load-library.mjs";
import { inTurns, limitRow } from "./support/measure.mjs";
import { PROJECT } from "./support/real-workspace.mjs";

const LABELS = 1000;

/** Each made of two example tests, so that the cases differ and their words are real. */
function madeUpCases() {
  const examples = readFileSync(join(PROJECT, "labeled-sets/visible-assertions/cases.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).state);
  return Array.from({ length: LABELS }, (_, at) => {
    const [first, second] = [at, at + 1 + Math.floor(at / examples.length)].map(
      (n) => examples[n % examples.length],
    );
    const state = { path: first.path, code: `${first.code}\n${second.code}` };
    return { id: `c${at}`, group: `g${at >> 2}`, split: "tune", state };
  });
}

export default async function* () {
  const { root, write, rubric } = scratchRepository();
  const library = await loadLibrary(root);
  const cases = madeUpCases();
  const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
  const labelOf = ({ state }) => (/have_content|toHaveText/.test(state.code) ? "pass" : "fail");
  write(
    "rubrics/r/rubric.yaml",
    JSON.stringify({ subject: "test", repair: "Fix it.", variants: [{ id: "learned", learned: {} }] }),
  );
  write("labeled-sets/r/cases.jsonl", lines(cases));
  write(
    "labeled-sets/r/labels.jsonl",
    lines(
      cases.map((each) => ({
        case: each.id,
        label: labelOf(each),
        source: "file",
        at: "2026-01-01T00:00:00Z",
      })),
    ),
  );
  let [last, next] = [await library.fit(root, "r"), 0];
  const { refit } = await inTurns(9, {
    async refit() {
      const changed = cases[next++];
      await rubric("label", "r", changed.id, labelOf(changed) === "pass" ? "fail" : "pass");
      const started = performance.now();
      const model = await library.fit(root, "r");
      const seconds = (performance.now() - started) / 1000;
      if (model.cases !== LABELS || model.id === last.id) throw new Error("The model was not fitted again.");
      last = model;
      return { seconds };
    },
  });
  yield limitRow("Refitting on 1,000 labels, with five folds and every case's score", refit.seconds, 0.2);
}
