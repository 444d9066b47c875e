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

let copied: string | undefined;

/** The GitHub Action and the hook's own package are a folder with the encoder's worker, tree-sitter and the grammars, and no node_modules near it. */
export function runFromCopy(folder: string): void {
  copied = folder;
}

export function copiedFolder(): string | undefined {
  return copied;
}

/** Holds the encoder's worker and its kernels. */
export function builtFolder(): string {
  return copied ?? packagePath("dist");
}
