import { expect, test } from "vitest";
import { commaSeparated, linesOf, spaceSeparated, textIn } from "./field-text";

test("a typed list loses its blanks, and keeps the spaces inside an item", () => {
  expect(linesOf(" src/** \r\n\nmy docs/**\n")).toEqual(["src/**", "my docs/**"]);
  expect(commaSeparated("Ada Lovelace, ,bot,")).toEqual(["Ada Lovelace", "bot"]);
  expect(spaceSeparated(" #412,  9fceb02 ")).toEqual(["#412", "9fceb02"]);
});

test("a submitted text has no carriage returns", () => {
  const form = new FormData();
  form.set("repair", "One.\r\nTwo.");
  expect(textIn(form, "repair")).toBe("One.\nTwo.");
});
