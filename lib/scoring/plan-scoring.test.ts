import { expect } from "vitest";
import { openJudge } from "@/lib/judges/open-judge";
import { test } from "@/tests/support/fixtures";
import { planOfOne, planScoring } from "./plan-scoring";
import { wordingOf } from "./request-keys";
import { scoreAll } from "./score-all";
import { sqliteStore } from "./stores/sqlite-store";

const wording = (id, fields) =>
  wordingOf({ id, statement: `It is ${id}.`, trueWhen: [], falseWhen: [], ...fields });

test("one wording's part of a plan is the plan that it would have alone", async ({
  project,
  judge: server,
}) => {
  const wordings = [
    wording("a"),
    wording("b"),
    wording("twin", { statement: "It is b." }),
    wording("wide", { context: ["file"] }),
  ];
  const items = [
    { id: "scored", state: { code: "one" } },
    { id: "copy", state: { code: "one" } },
    { id: "placed", state: { code: "two" }, context: { file: "one two" } },
  ];
  const request = {
    judge: await openJudge(project.root),
    store: sqliteStore(project.root, []),
    wordings,
    items,
    repeats: 2,
  };
  await scoreAll({ ...request, wordings: wordings.slice(0, 1), items: items.slice(0, 1), repeats: 1 });
  expect(server.requests).toHaveLength(1);

  const plan = planScoring(request);
  const parts = wordings.map((each) => planOfOne(request, plan, each));
  expect(parts.map(({ scores, cached }) => [scores, cached])).toEqual([
    [3, 3],
    [4, 2],
    [4, 2],
    [2, 0],
  ]);
  for (const [at, each] of wordings.entries())
    expect(parts[at].requests).toEqual(planScoring({ ...request, wordings: [each] }).requests);
});
