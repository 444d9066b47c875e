import { devNull } from "node:os";

// Tests must not see the user's keys or git settings, nor the repository of a hook that runs them.
for (const name of Object.keys(process.env)) {
  if (/^(GIT_(?!SSL)|TYPESAFE_|GITHUB_|GH_)/.test(name)) delete process.env[name];
}
Object.assign(process.env, { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" });
