# Posts the scoreboard of the logs that the Action uploaded. Logs from forks are left out, since a fork can write its own.
# Add the secret SLACK_WEBHOOK_URL, and set the variable RUBRIC_WORKBENCH to the owner/name of a public copy of this project.
name: Rubric scoreboard

on:
  schedule:
    - cron: "17 7 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  actions: read

jobs:
  scoreboard:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          # History tells which rejections were committed anyway.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - name: Install the workbench
        env:
          WORKBENCH: ${{ vars.RUBRIC_WORKBENCH }}
        run: |
          git clone --depth 1 "$GITHUB_SERVER_URL/$WORKBENCH" "$RUNNER_TEMP/workbench"
          cd "$RUNNER_TEMP/workbench"
          npm ci
          npm link

      - name: Gather the check logs
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          SINCE=$(date -u -d '28 days ago' +%F)
          export SINCE
          mkdir "$RUNNER_TEMP/logs"
          gh api --paginate "repos/$GITHUB_REPOSITORY/actions/artifacts?per_page=100" --jq '
            .artifacts[]
            | select((.name | startswith("rubric-checks-")) and (.expired | not) and .created_at >= env.SINCE)
            | select(.workflow_run.head_repository_id == .workflow_run.repository_id)
            | .id' |
            while read -r id; do
              gh api "repos/$GITHUB_REPOSITORY/actions/artifacts/$id/zip" > "$RUNNER_TEMP/log.zip"
              unzip -p "$RUNNER_TEMP/log.zip" checks.jsonl > "$RUNNER_TEMP/logs/$id.jsonl"
            done
          find "$RUNNER_TEMP/logs" -name '*.jsonl' -exec rubric add-log {} +

      - name: Post the scoreboard
        env:
          SLACK_WEBHOOK_URL: ${{ secrets.SLACK_WEBHOOK_URL }}
        run: rubric scoreboard --weeks 4 --slack >> "$GITHUB_STEP_SUMMARY"
