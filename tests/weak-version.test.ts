import { expect } from "vitest";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";

test.for([
  [{ falseRejections: 0.05 }, "0", ["It lets through most bad cases: 4 of 4 in the holdout"]],
  [{ misses: 0.05 }, "1", ["It rejects most good cases: 4 of 4 in the holdout"]],
  [{ falseRejections: 0.05 }, "0.5", []],
])(
  "publishing for %o at threshold %s says whether the check decides anything",
  async ([target, threshold, expected], { project, judge: _judge }) => {
    project.writeRubric("ui", { target });
    project.writeSet(
      "ui",
      mixedCases(12).map((each, index) => (index < 4 ? each : { ...each, split: "holdout" })),
    );
    await project.rubric("run", "ui");
    const { warnings } = await project.json("publish", "ui", "--variant", "first", "--threshold", threshold);
    expect(warnings.flatMap((each) => /^It .* most [^.]*/.exec(each) ?? [])).toEqual(expected);
  },
);
