import { changeState } from "../change-state";
import type { ChangeKind } from "./kind";

export const change: ChangeKind = {
  description: "A change, as a diff",
  fields: ["title", "files", "diff"],
  body: "diff",
  ownText: "diff",
  telltale: "diff",
  contexts: [],
  isPresumedGood: false,
  hook: "commit-msg",
  hasFileAround: false,
  isRepairedByDeleting: false,
  foundIn: "change",
  per: "change",
  subjectsOf: ({ title, paths, patch }) => [{ state: changeState(title, paths, patch) }],
};
