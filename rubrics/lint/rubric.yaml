format: 1
title: The linter passes
description: >-
  Runs the repository's linter on the staged content of the files that changed. It is a gate, so it needs no judge and no cases.
subject: file
repair: |
  Fix what the linter reports above, then stage the files again.
  Do not switch a rule off to get past it.
gates:
  # An argument list, with no shell. The names of the changed files that match `files` are added at its end.
  - kind: command
    run: [bundle, exec, rubocop, --force-exclusion]
    files: "**/*.{rb,rake}"
