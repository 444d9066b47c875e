import type { Label } from "@/lib/base/files/label-schema";
import type { Conditions } from "./case-filter";

export interface ReadyRule {
  id: string;
  title: string;
  label: Label;
  conditions: Conditions;
}

const TESTS = [
  "**/{test,tests,spec,e2e,__tests__}/**",
  "features/**",
  "**/*.{test,spec}.*",
  "**/*_test.go",
  "**/test_*.py",
];
const DEPENDENCIES = [
  "**/{Gemfile,package.json,package-lock.json,pnpm-lock.yaml,go.mod,go.sum,Pipfile,pyproject.toml,Cargo.toml}",
  "**/*.lock",
  "**/requirements*.txt",
];
const TOOLING = [
  "{.github,.circleci,.buildkite,.devcontainer,.vscode,.husky}/**",
  "{.gitlab-ci.yml,.travis.yml,Jenkinsfile,.gitignore,.editorconfig,.pre-commit-config.yaml,biome.json}",
  "**/{.rubocop,.standard,.eslintrc,.prettierrc,.golangci,eslint.config}*",
];

/** Files or folders named after one of the words. A safe rule's files never count, so no change matches both sides. */
function namedAfter(words: string): string[] {
  const aside = [...TESTS, ...DEPENDENCIES, ...TOOLING, "**/*.{md,css,scss,svg,png}"];
  return [`**/*{${words}}*`, `**/*{${words}}*/**`, ...aside.map((glob) => `!${glob}`)];
}

/** Rules for merge risk. They go by paths alone, so each needs a look at its preview. */
export const READY_RULES: readonly ReadyRule[] = [
  { id: "tests", title: "Tests only", label: "pass", conditions: { only: TESTS } },
  { id: "dependencies", title: "Dependency bumps", label: "pass", conditions: { only: DEPENDENCIES } },
  { id: "tooling", title: "CI and tooling", label: "pass", conditions: { only: TOOLING } },
  {
    id: "payments",
    title: "Payments",
    label: "fail",
    conditions: { touches: namedAfter("payment,billing,invoice,checkout,payout,refund,stripe") },
  },
  {
    id: "authentication",
    title: "Authentication",
    label: "fail",
    conditions: {
      touches: namedAfter("authenticat,oauth,oidc,login,session,password,mfa,totp,webauthn,api_key"),
    },
  },
  {
    id: "permissions",
    title: "Permissions",
    label: "fail",
    conditions: {
      touches: namedAfter("permission,authoriz,authoris,policies,_policy,abilities,rbac,access_control"),
    },
  },
  {
    id: "migrations",
    title: "Migrations",
    label: "fail",
    conditions: {
      touches: ["**/{migrate,migrations,data_migration}/**", ...TESTS.map((glob) => `!${glob}`)],
    },
  },
];
