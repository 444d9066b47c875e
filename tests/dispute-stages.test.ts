import { expect } from "vitest";
import { test } from "./support/fixtures";
import { mixedCases, testFile, thinTest } from "./support/project";

const pattern = (id, regex) => ({ id, pattern: { regex } });

async function disputeUnder(project, variants) {
  project.writeRubric("ui", { variants });
  project.writeSet("ui", mixedCases(4));
  await project.rubric("publish", "ui", "--variant", "calls");
  project.stage({ "a.rb": testFile(thinTest("redirects")) });
  await project.rubric("check");
  return (await project.json("dispute", "--why", "It tests a redirect.")).case;
}

test("a rival that gets a disputed case right is its draft only if it is no worse", async ({
  project,
  judge: _judge,
}) => {
  const variants = [pattern("calls", "assert_text"), pattern("anything", ".")];
  const id = await disputeUnder(project, variants);
  expect((await project.json("disputes", "--confirm", id)).disputes).toMatchObject([
    { stage: "confirmed", variant: null },
  ]);
  project.writeRubric("ui", { variants: [...variants, pattern("wider", "assert_text|redirects")] });
  expect((await project.json("disputes")).disputes).toMatchObject([{ stage: "drafted", variant: "wider" }]);
});

test("a dispute that is confirmed after its fix went live counts as published", async ({
  project,
  judge: _judge,
}) => {
  const id = await disputeUnder(project, [pattern("calls", "assert_text")]);
  project.writeRubric("ui", { variants: [pattern("calls", "assert_text|redirects")] });
  await project.rubric("publish", "ui", "--variant", "calls");
  expect((await project.json("disputes", "--confirm", id)).disputes).toMatchObject([
    { stage: "published", publishedIn: 2 },
  ]);
  await project.rubric("check");
  expect((await project.json("disputes")).disputes).toMatchObject([{ stage: "seen" }]);
});
