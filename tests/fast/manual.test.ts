import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GLOSSARY } from "@/components/ui/glossary";
import { REFERENCE_FILE, referencePage } from "@/scripts/reference-page";

const PAGES = ["README.md", ...readdirSync("docs").map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith(".md"),
);
const textOf = (page) => readFileSync(page, "utf8");
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("the reference page is current (npm run schemas)", () => {
  expect(textOf(REFERENCE_FILE)).toBe(referencePage());
});

test("the app and the manual explain the same words", () => {
  expect(textOf("docs/glossary.md").match(/(?<=^- \*\*)[^*]+/gm)).toEqual(Object.keys(GLOSSARY));
});

test.for(PAGES)("every link of %s leads somewhere", (page) => {
  const broken = [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
