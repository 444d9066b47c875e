import { expect, test } from "vitest";
import { rulesInMarkdown } from "./rules-in-markdown";

const found = (lines, options) =>
  rulesInMarkdown(lines.join("\n"), options).map(({ line, text }) => `${line} ${text}`);

test("takes bullets whole, with their code, and of prose only the orders", () => {
  expect(
    found([
      "# Shop",
      "The shop is ten years old. Prices must be",
      "integers. We are proud of it.",
      "",
      "* **Functions** are under 50 lines,",
      "  comments included",
      "  - Wrap text in <Trans> or `t()`",
      "1. Fork it",
      "2. Never force-push",
      "",
      "Patches (and comments, etc.) **MUST** be:",
    ]),
  ).toEqual([
    "2 Prices must be integers.",
    "5 Functions are under 50 lines, comments included",
    "7 Wrap text in <Trans> or `t()`",
    "9 Never force-push",
  ]);
});

test("passes over code, tables, links, lists of commands and how to set up", () => {
  expect(
    found([
      "- [Code style](#style)",
      "- `npm test` - runs the tests",
      "```sh",
      "- never run this",
      "```",
      "<!-- Never mind. -->",
      "",
      "| Must | Not |",
      "|---|---|",
      "## Setup",
      "### Linux",
      "- Use Ruby 4",
      "- Never commit .env",
      "## Style",
      "- Use tabs",
    ]),
  ).toEqual(["13 Never commit .env", "15 Use tabs"]);
});

test("an item under a prohibition is not taken for a wish", () => {
  expect(
    found(["## Don't", "- use any", "## Do", "- use unknown", "", "Never:", "- sleep in tests"]),
  ).toEqual(["2 Never: use any", "4 use unknown", "7 Never: sleep in tests"]);
});

test("plain lines are a rule each, and a guide for people needs an order or a heading on style", () => {
  expect(found(["Always log errors.", "Never use var."])).toEqual([
    "1 Always log errors.",
    "2 Never use var.",
  ]);
  const guide = ["- Sentry middleware", "## Code style", "- Names are in English"];
  expect(found(guide, { isForAgents: false })).toEqual(["3 Names are in English"]);
});
