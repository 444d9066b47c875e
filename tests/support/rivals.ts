export const CALLS = { id: "calls", pattern: { regex: "assert_text" } };
export const LEARNED = { id: "learned", learned: {} };

/** Tests that alternate between good and thin, a third of them held out. */
export function thinAndGood(count = 60) {
  return Array.from({ length: count }, (_, at) => ({
    state: {
      path: `test/a${at}_test.rb`,
      code: `test "opens ${at}" do\n  visit cart_path\n  ${at % 2 ? "assert_current_path cart_path" : 'assert_text "Your cart"'}\nend`,
    },
    label: at % 2 ? "fail" : "pass",
    split: at % 6 < 4 ? "tune" : "holdout",
  }));
}

export function writeRivals(project, variants, { cases = thinAndGood(), ...fields } = {}) {
  project.writeRubric("ui", { applies: { include: ["**/*_test.rb"] }, variants, ...fields });
  project.writeSet("ui", cases);
}
