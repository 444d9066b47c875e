format: 1
title: Safe to merge without review
description: >-
  Sorts changes into those that can be merged unread and those that need a reviewer.
  A miss costs more than a needless review, so the target limits misses.
  Replace the folders in the pattern and the last wording with your repository's own.
role: merge
subject: change
applies:
  include:
    - "**"
passWhen: true
target:
  misses: 0.05
floor:
  catches: 0.9
repair: |
  Ask a person to review this change before it is merged.
  If it mixes routine edits with risky ones, move the routine edits to a pull request of their own.
variants:
  # Passes a change only if all of it lies in places where a mistake is cheap.
  - id: routine
    pattern:
      onlyPaths:
        - "**/{docs,doc}/**"
        - "**/*.{md,rst,adoc}"
        - "**/{locales,locale,i18n,translations}/**"
        - "**/*.{css,scss,sass,less}"
        - "**/*.{png,jpg,jpeg,gif,webp,svg,ico}"
        - "**/{*.lock,package-lock.json,pnpm-lock.yaml,go.sum}"
  # Learns from your labels which folders and changed words go with risk.
  - id: learned
    learned: {}
  # The first thing one would type. With no criteria, the judge decides for itself what is safe.
  - id: vague
    statement: This change is safe to merge.

  # Lists what is routine and what is not. The first falseWhen line has a loophole:
  # a change to a business rule escapes it just by coming with specs.
  - id: with-no-spec
    statement: This change is safe to merge without a person reading it.
    trueWhen:
      - a change to documentation or comments only
      - a small fix to wording or styling
      - a new test or a fix to a flaky test
      - a patch-level dependency update
    falseWhen:
      - a behavior change with no spec
      - a change to authentication or permissions
      - a change to payments or prices
      - a database migration
      - a major dependency upgrade
      - a test that is removed or weakened

  # Drops the three words "with no spec" and nothing else. Specs show that a new rule works, not that it is wanted.
  - id: any-behavior-change
    statement: This change is safe to merge without a person reading it.
    trueWhen:
      - a change to documentation or comments only
      - a small fix to wording or styling
      - a new test or a fix to a flaky test
      - a patch-level dependency update
    falseWhen:
      - a behavior change
      - a change to authentication or permissions
      - a change to payments or prices
      - a database migration
      - a major dependency upgrade
      - a test that is removed or weakened

  # Names folders and kinds of file, so that the verdict rests on what was touched.
  - id: named-folders
    statement: This change is safe to merge without a person reading it.
    trueWhen:
      - Only docs/
      - Only README.md or other Markdown files
      - Only wording in config/locales/
      - Only .css or .scss stylesheets
      - Only new or steadier tests in spec/, test/ or e2e/
      - Only a patch version in a lockfile
      - Only a cache, a timeout or a name in a CI workflow
    falseWhen:
      - a behavior change
      - app/models/
      - app/services/
      - app/controllers/
      - app/policies/
      - app/jobs/
      - db/migrate/
      - config/initializers/
      - config/environments/
      - Terraform or deployment files
      - permissions or secrets in a CI workflow
      - a major version in Gemfile or package.json
      - a test that is removed or weakened
