import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { devNull, tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { isInside, repoFile } from "@/lib/base/files/layout";
import { repositoryVariables } from "./checkout";
import { commonFolder, hooksFolder } from "./hooks";
import { findCommit } from "./repository";
import { askGit, nulSeparated, runGit } from "./run-git";

/** Text by path; null for a file that is not there. */
export type Files = Record<string, string | null>;

/** Settings that describe the original's place and remotes, and must not follow it. */
const LEFT_BEHIND = /^(core|remote|branch|extensions|submodule|include|includeif|worktree)\./i;
const OWN_SETTINGS = {
  "user.name": "Rubric doctor",
  "user.email": "doctor@example.invalid",
  "commit.gpgSign": "false",
  "gc.auto": "0",
};
const COPY = { recursive: true, verbatimSymlinks: true };

/** A throw-away copy of a repository as it is on disk, with its hooks and with no remote to push to. */
export class ScratchClone {
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), "rubric-doctor-")));
  readonly root = join(this.#folder, "repository");
  readonly #env: Record<string, undefined>;

  constructor(readonly original: string) {
    // Inherited from a hook, these would aim every command at the original. `spawn` drops what is undefined.
    this.#env = Object.fromEntries(repositoryVariables(original).map((name) => [name, undefined]));
  }

  #git(args: string[], input?: string, folder = this.root): Promise<Buffer> {
    return runGit(folder, args, input, this.#env);
  }

  #withoutHooks(...args: string[]): Promise<Buffer> {
    return this.#git(["-c", `core.hooksPath=${devNull}`, ...args]);
  }

  #copy(from: string, to: string): void {
    // Through a linked folder, `to` would be the user's own file.
    repoFile(this.#folder, relative(this.#folder, dirname(to)));
    rmSync(to, { recursive: true, force: true });
    if (lstatSync(from, { throwIfNoEntry: false })) cpSync(from, to, COPY);
  }

  /** `copied` are taken even if git ignores them. `linked` are too large to copy, and are shared where git has none. */
  async fill({ copied, linked }: { copied: string[]; linked: string[] }): Promise<void> {
    const { original, root } = this;
    const head = findCommit(original, "HEAD");
    await this.#git(
      ["clone", "-q", "--shared", "--no-checkout", "--origin", "origin", original, root],
      "",
      this.#folder,
    );
    await this.#withoutHooks("remote", "remove", "origin");
    if (head) await this.#withoutHooks("checkout", "-q", "-B", "rubric-doctor", head);

    const list = async (...args: string[]) => nulSeparated(await runGit(original, args));
    const differing = head
      ? await list("diff-index", "-z", "--name-only", "--ignore-submodules", head, "--")
      : await list("ls-files", "-z");
    const untracked = (await list("ls-files", "-z", "--others", "--exclude-standard")).filter(
      (path) => !path.endsWith("/") && !linked.some((folder) => `${path}/`.startsWith(`${folder}/`)),
    );
    for (const path of [...differing, ...untracked, ...copied])
      this.#copy(join(original, path), join(root, path));
    this.#copy(join(commonFolder(original), "info"), join(root, ".git/info"));

    const settings = (await list("config", "--local", "--list", "-z")).filter(
      (entry) => !LEFT_BEHIND.test(entry),
    );
    for (const [key = "", ...value] of settings.map((entry) => entry.split("\n")))
      await this.#git(["config", "--add", key, value.length > 0 ? value.join("\n") : "true"]);
    for (const setting of Object.entries(OWN_SETTINGS))
      await this.#git(["config", "--replace-all", ...setting]);
    await this.#carryHooks();
    await this.#git(["add", "--all"]);
    await this.settle({});

    for (const path of linked.filter(
      (each) => existsSync(join(original, each)) && !existsSync(join(root, each)),
    )) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      symlinkSync(join(original, path), join(root, path), "junction");
    }
  }

  async #carryHooks(): Promise<void> {
    const from = hooksFolder(this.original);
    const isInWorktree = isInside(this.original, from) && !isInside(commonFolder(this.original), from);
    const to = join(this.root, isInWorktree ? relative(this.original, from) : join(".git", basename(from)));
    rmSync(join(this.root, ".git/hooks"), { recursive: true, force: true });
    if (to !== this.root && existsSync(from)) this.#copy(realpathSync(from), to);
    // Where `install` keeps an earlier hook that goes by its own name.
    this.#copy(`${from}.before-rubric`, `${to}.before-rubric`);
    // These cannot stop a commit, and may deploy or announce one.
    for (const name of existsSync(to) ? readdirSync(to) : []) {
      if (/^(post-[a-z-]+|reference-transaction)$/.test(name)) rmSync(join(to, name), { recursive: true });
    }
    if (askGit(this.original, ["config", "core.hooksPath"]))
      await this.#git(["config", "core.hooksPath", relative(this.root, to) || "."]);
  }

  async #stage(files: Files): Promise<void> {
    for (const [name, text] of Object.entries(files)) {
      const { path } = repoFile(this.root, name);
      rmSync(path, { recursive: true, force: true });
      if (text === null) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    await this.#git(
      ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"],
      Object.keys(files)
        .map((name) => `${name}\0`)
        .join(""),
    );
  }

  async head(): Promise<string> {
    return (await this.#git(["rev-parse", "HEAD"])).toString().trim();
  }

  /** Commits files past the hooks. */
  async settle(files: Files): Promise<void> {
    await this.#stage(files);
    await this.#withoutHooks("commit", "-q", "--allow-empty", "-m", "Prepare a trial");
  }

  async resetTo(commit: string): Promise<void> {
    await this.#withoutHooks("reset", "-q", "--hard", commit);
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
