import { normalizeSource } from "../normalize-source";
import type { ChangeKind } from "./kind";

/** Git wrote these, or will fold them into another commit. */
const NOT_WRITTEN = /^((fixup|squash|amend)! |Merge (branch|remote-tracking branch|tag|pull request) )/;

export const message: ChangeKind = {
  description: "A commit message",
  fields: ["message", "files"],
  body: "message",
  ownText: "message",
  telltale: "message",
  contexts: ["diff"],
  hook: "commit-msg",
  hasFileAround: false,
  isRepairedByDeleting: false,
  isPresumedGood: true,
  foundIn: "change",
  per: "commit",
  subjectsOf({ message: written, paths }) {
    const text = normalizeSource(written).trim();
    return text === "" || NOT_WRITTEN.test(text)
      ? []
      : [{ state: { message: text, files: paths.join("\n") } }];
  },
};
