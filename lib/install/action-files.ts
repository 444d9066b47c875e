import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent, readTextIfPresent } from "@/lib/base/files/read";
import { packagePath } from "@/lib/base/package-files";
import { LANGUAGES, type Language } from "@/lib/subjects/languages";
import { AST_GREP_FILES, grammarName } from "@/lib/subjects/parser-files";
import type { ActionNeeds } from "./action-needs";
import { ACTION_FOLDER, WORKFLOW_FILE, withoutSettings } from "./action-workflow";

/** The checksum of each file as it was written, which is how a later run tells it from the user's work. */
export const RECEIPT_FILE = `${ACTION_FOLDER}/installed.json`;

const isOwnPlace = (name: string) =>
  name === WORKFLOW_FILE ||
  (name.startsWith(`${ACTION_FOLDER}/`) && /^\.?\w[\w.-]*$/.test(name.slice(ACTION_FOLDER.length + 1)));
const receiptSchema = z.record(z.string().refine(isOwnPlace), z.string());
export type Receipt = z.infer<typeof receiptSchema>;

export function readReceipt(repo: string): Receipt {
  const text = readTextIfPresent(repoFile(repo, RECEIPT_FILE));
  try {
    return receiptSchema.parse(JSON.parse(text ?? "{}"));
  } catch {
    throw new RubricError("input", `${RECEIPT_FILE} is damaged. Restore it from git, or delete its folder.`);
  }
}

export function checksumOf(name: string, content: Buffer): string {
  return sha256(name === WORKFLOW_FILE ? withoutSettings(content.toString()) : content);
}

export function readInstalled(repo: string, name: string): Buffer | undefined {
  return readBytesIfPresent(repoFile(repo, name).path);
}

/** Whether the file is there and is neither what was written nor what would be. */
export function isUsersFile(repo: string, name: string, receipt: Receipt, wanted?: Buffer): boolean {
  const content = readInstalled(repo, name);
  return (
    !!content && ![receipt[name], wanted && checksumOf(name, wanted)].includes(checksumOf(name, content))
  );
}

type Parsers = Pick<ActionNeeds, "languages" | "astGrep">;

/** The built files that only some repositories need. */
export function parserFiles({ languages, astGrep }: Parsers): string[] {
  return [...languages.map(grammarName), ...(astGrep ? AST_GREP_FILES : [])];
}

/** The built action with the parsers that are needed, by the names that its files take in a repository. */
export function actionFiles(needs: Parsers): Map<string, Buffer> {
  const optional = parserFiles({ languages: Object.keys(LANGUAGES) as Language[], astGrep: true });
  const needed = parserFiles(needs);
  const built = packagePath("dist", "action");
  if (!existsSync(built))
    throw new RubricError(
      "unfinished",
      `The action has not been built. Run "npm run build" in ${packagePath()}.`,
    );
  return new Map([
    // Git must neither change a line end here nor leave out a file that the repository's own patterns ignore.
    [`${ACTION_FOLDER}/.gitattributes`, Buffer.from("* -text linguist-generated\n*js -diff\n")],
    [`${ACTION_FOLDER}/.gitignore`, Buffer.from("!*\n")],
    ...readdirSync(built)
      .filter((name) => needed.includes(name) || !optional.includes(name))
      .map(
        (name) => [`${ACTION_FOLDER}/${name}`, readFileSync(packagePath("dist", "action", name))] as const,
      ),
  ]);
}
