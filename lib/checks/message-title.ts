import { mergedPrOf } from "@/lib/base/git/pr-message";
import { askGit, runGit } from "@/lib/base/git/run-git";
import { readLooseFile } from "@/lib/subjects/read-loose-file";

const SCISSORS = /^\S+ -{24} >8 -{24}$/m;
/** What `core.commentChar=auto` picks from. Git's template has a line of the chosen one alone. */
const LONE_COMMENT_CHAR = /^[#;@!$%^&|:]$/gm;

/** The message that git will make of this file once the `commit-msg` hook has passed. */
async function messageInFile(repo: string, name: string): Promise<string> {
  const written = readLooseFile(repo, name).content.toString();
  const config =
    askGit(repo, ["config", "--get-regexp", "^(commit\\.cleanup|core\\.comment(char|string))$"]) ?? "";
  const cleanup = [...config.matchAll(/^commit\.cleanup (.+)/gm)].at(-1)?.[1] ?? "default";
  // Git tells a hook that no editor was opened. With -m, "#12 Fix the cart" is a title and no comment.
  const wasEdited = process.env.GIT_EDITOR !== ":";
  const text = wasEdited ? (written.split(SCISSORS, 1)[0] ?? "") : written;
  const dropsComments = cleanup === "strip" || (cleanup === "default" && wasEdited);
  const chosen = /^core\.comment\w+ auto$/im.test(config) && written.match(LONE_COMMENT_CHAR)?.at(-1);
  const args = [
    ...(chosen ? ["-c", `core.commentChar=${chosen}`] : []),
    "stripspace",
    ...(dropsComments ? ["-s"] : []),
  ];
  return (await runGit(repo, args, text)).toString().trimEnd();
}

/** The message, and the title that its commit will have once it is imported. */
export async function readMessageFile(
  repo: string,
  name: string,
): Promise<{ title: string; message: string }> {
  const message = await messageInFile(repo, name);
  return {
    message,
    title: mergedPrOf({ message, parents: ["HEAD"] })?.title ?? message.split("\n", 1)[0] ?? "",
  };
}
