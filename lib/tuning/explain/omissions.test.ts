import { expect, test } from "vitest";
import { STATE_FIELDS } from "@/lib/subjects/state-fields";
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

test.each(STATE_FIELDS)("no line is cut down to the name of the field %s", (field) => {
  const omissions = omissionsOf({ statement: "It is vague.", trueWhen: [`\`${field}\` wip`], falseWhen: [] });
  expect(omissions.flatMap(({ question }) => question.trueWhen)).toEqual(["wip"]);
});
