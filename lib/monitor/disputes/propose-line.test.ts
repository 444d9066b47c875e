import { expect, test } from "vitest";
import { proposeLine } from "./propose-line";

const version = {
  question: { trueWhen: ["have_text"], falseWhen: [] },
  judge: { kind: "local" },
  passWhen: true,
};
const spec = { code: 'test "a" do\n  visit "/a"\n  have_section "A"\n  see_banner "B"\nend' };
const lineFor = (why, state = spec) => proposeLine(version, state, "pass", why, []).line;

test("the embedded judge gets the name that the reason mentions", () => {
  expect(lineFor("We use `have_section`.")).toBe("have_section");
  const change = { files: "docs/a.md\nlib/b.rb", diff: "+x" };
  expect(lineFor("Only docs/a.md matters.", change)).toBe("docs/");
});

test("part of a word, or the word for a test, mentions nothing, so it gets the last name", () => {
  for (const why of ["It visits a page.", "We revisit it.", "This test is fine."])
    expect(lineFor(why), why).toBe("see_banner");
});
