name: Rubric Workbench
description: Checks a pull request or a merge group by the rubrics that are live on its base commit.
inputs:
  comment:
    description: Whether to keep one comment with the report on the pull request. It needs write access to pull requests.
    default: "false"
  github-token:
    description: The token that fetches the base branch and writes the comment.
    default: ${{ github.token }}
  timeout:
    description: Seconds that a judge has for all of its requests.
    default: "300"
outputs:
  verdict:
    description: One of pass, fail, advisory, unchecked, or none when nothing was judged.
  safe:
    description: From 0 to 1, where higher is safer. Empty when no merge rubric gave a score.
  eligible:
    description: true when the merge rubrics find that the change needs no review, and otherwise false.
  log:
    description: The path of this run's check log. Empty when there was no verdict.
  cacheable:
    description: true when the embedded judge ran, so that its downloads are worth caching.
runs:
  using: node24
  main: index.mjs
