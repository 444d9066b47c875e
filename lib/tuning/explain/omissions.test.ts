import { expect, test } from "vitest";
import { omissionsOf } from "./omissions";

test("no line is cut down to a stub, and whole lines come first", () => {
  const omissions = omissionsOf({
    statement: "It is safe.",
    trueWhen: ["docs"],
    falseWhen: ["a database migration"],
  });
  expect(omissions.slice(0, 2).map(({ text }) => text)).toEqual(["docs", "a database migration"]);
  const left = omissions.slice(2).flatMap(({ question }) => question.falseWhen);
  expect(left.sort()).toEqual(["a database", "a migration", "database migration", "migration"]);
});
