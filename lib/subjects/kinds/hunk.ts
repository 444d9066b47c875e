import { cutHunks } from "../hunks/cut-hunks";
import type { ChangeKind } from "./kind";

export const hunk: ChangeKind = {
  description: "A run of changed lines, in any file",
  fields: ["path", "diff"],
  body: "diff",
  ownText: "diff",
  telltale: "diff",
  contexts: ["function", "file", "definitions", "diff"],
  hook: "pre-commit",
  hasFileAround: false,
  isRepairedByDeleting: true,
  isPresumedGood: true,
  foundIn: "change",
  per: "file",
  subjectsOf: ({ patch }) => cutHunks(patch),
};
