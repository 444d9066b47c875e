import { join } from "node:path";

/**
 * A path inside the installed package. The command's entry point sets the variable, because
 * inside Next `import.meta.url` is a path of the machine that made the build.
 */
export function packagePath(...parts: string[]): string {
  return join(process.env.RUBRIC_PACKAGE_DIR ?? process.cwd(), ...parts);
}

/** Node's own `require`, rooted at the package and out of sight of the bundlers. */
export function packageRequire(): NodeJS.Require {
  return process.getBuiltinModule("node:module").createRequire(packagePath("package.json"));
}

/** The GitHub Action and the hook's own package are a copy of a few files, with no node_modules near them. */
export interface CopiedFiles {
  /** Holds the encoder's worker, tree-sitter and the grammars. */
  folder: string;
}

let copied: CopiedFiles | undefined;

export function runFromCopy(files: CopiedFiles): void {
  copied = files;
}

export function copiedFiles(): CopiedFiles | undefined {
  return copied;
}

/** Holds the encoder's worker, its kernels, and ast-grep. */
export function builtFolder(): string {
  return copied?.folder ?? packagePath("dist");
}
