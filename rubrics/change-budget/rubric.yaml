format: 1
title: Changes stay small
description: >-
  Rejects a change that is too large to read with care. It is a gate, so it needs no judge.
  Import your PRs to see how many of them would have fitted.
subject: change
repair: |
  Split this change into smaller ones that each do one thing.
  Take out edits and new files that the task did not ask for.
gates:
  - kind: budget
    maxChangedLines: 400
    maxNewFiles: 10
    # Nobody reads these line by line. Any other binary file makes the count unknown, which does not pass.
    ignore:
      - "**/{*.lock,package-lock.json,pnpm-lock.yaml,go.sum}"
      - "**/*.{png,jpg,jpeg,gif,webp,ico,woff,woff2}"
      - labeled-sets/**
      - rubrics/*/versions/**
