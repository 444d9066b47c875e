import { homedir } from "node:os";
import { join } from "node:path";

/** The user's own folder for models and approvals, which no repository can write to. */
export function userFolder(): string {
  const { RUBRIC_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return (
    RUBRIC_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "rubric-workbench")
  );
}
