import type { Gate } from "@/lib/rubrics/gate-schema";

const SCRIPTS = "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}";
const RUBY = "**/*.{rb,rake}";

/** Each is known by its configuration at the top of the repository. `npx --no` never downloads. */
const LINTERS = [
  { config: /^\.rubocop\.yml$/, run: ["rubocop", "--force-exclusion"], files: RUBY, isGem: true },
  { config: /^\.standard\.yml$/, run: ["standardrb", "--force-exclusion"], files: RUBY, isGem: true },
  {
    config: /^(eslint\.config\.\w+|\.eslintrc(\.\w+)?)$/,
    run: ["npx", "--no", "--", "eslint"],
    files: SCRIPTS,
  },
  {
    config: /^biome\.jsonc?$/,
    // Biome would look for git, and the copy that it runs in has none.
    run: ["npx", "--no", "--", "biome", "check", "--vcs-enabled=false", "--no-errors-on-unmatched"],
    files: SCRIPTS,
  },
  { config: /^\.?ruff\.toml$/, run: ["ruff", "check", "--force-exclude"], files: "**/*.py" },
  { config: /^\.flake8$/, run: ["flake8"], files: "**/*.py" },
  { config: /^go\.mod$/, run: ["go", "vet", "./..."] },
];

/** A command gate for each linter that the repository is set up for. */
export function fitLinters(paths: readonly string[]): Gate[] {
  const bundler = paths.includes("Gemfile") ? ["bundle", "exec"] : [];
  return LINTERS.filter(({ config }) => paths.some((path) => config.test(path))).map(
    ({ run, files, isGem }) => ({
      kind: "command",
      run: [...(isGem ? bundler : []), ...run],
      ...(files && { files }),
    }),
  );
}
