import { changeState } from "../change-state";
import type { ChangeKind } from "./kind";

export const change: ChangeKind = {
  description: "A change, as a diff",
  fields: ["title", "files", "diff"],
  body: "diff",
  telltale: "diff",
  hook: "commit-msg",
  hasFileAround: false,
  isRepairedByDeleting: false,
  foundIn: "change",
  statesOf: (title, paths, patch) => [changeState(title, paths, patch)],
};
