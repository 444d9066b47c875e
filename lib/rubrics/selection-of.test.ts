import { expect, test } from "vitest";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { selectionOfVersion } from "./selection-of";

test("a version that records no languages is not asked about one-line matchers", async () => {
  const source = 'should validate_presence_of(:name)\nshould "save" do\n  save\nend\n';
  const linesUnder = async (languages) => {
    const selection = selectionOfVersion({ subject: "test", applies: {}, languages });
    return (await extractSubjects(selection, "a_test.rb", source)).subjects.map(({ line }) => line);
  };
  expect(await linesUnder(undefined)).toEqual([2]);
  expect(await linesUnder(["ruby"])).toEqual([1, 2]);
});
