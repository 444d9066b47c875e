import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GLOSSARY } from "@/components/ui/glossary";

test("the app and the manual explain the same words", () => {
  const rows = readFileSync("docs/glossary.md", "utf8").match(/(?<=^\| )[^|]*?(?= +\|)/gm);
  expect(rows.slice(2)).toEqual(Object.keys(GLOSSARY));
});
