# Every night, measures your own providers and each hosted one whose secret is set, and compares
# them with reports/baselines/. A change is red. An outage is a warning, and red on its third night.
name: stopcheck nightly

# In a public repository, GitHub turns a schedule off after 60 days without activity. To hear of
# that, put the URL of a monitor into the secret STOPCHECK_HEARTBEAT. It is called after each night.
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read
  actions: read  # to list the caches

# Two nights at once would each save a history that lacks the other.
concurrency: stopcheck-nightly

jobs:
  nightly:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Restore the history
        id: restore
        uses: actions/cache/restore@v6
        with:
          path: reports/history
          key: stopcheck-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: stopcheck-history-
      - name: Make sure that no history was missed
        # The step above succeeds even if the download fails, just as when there is no cache yet.
        id: history
        env:
          RESTORED: ${{ steps.restore.outputs.cache-matched-key }}
          GH_TOKEN: ${{ github.token }}
        run: |
          if [[ $RESTORED ]]; then exit 0; fi
          saved=$(gh api --method GET "repos/$GITHUB_REPOSITORY/actions/caches" \
            -f key=stopcheck-history- -f ref="$GITHUB_REF" --jq .total_count)
          if [[ $saved == 0 ]]; then exit 0; fi
          echo "::error title=History not restored::Run the job again. To start anew, delete the stopcheck-history caches."
          exit 1
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install
        env:
          # What pip installs stopcheck from, such as git+https://HOST/OWNER/stopcheck@COMMIT.
          SOURCE: ${{ vars.STOPCHECK_SOURCE || '.' }}
        run: pip install "${SOURCE:?Set the repository variable STOPCHECK_SOURCE.}"
      - name: Measure
        env:
          STOPCHECK_WEBHOOK: ${{ secrets.STOPCHECK_WEBHOOK }}
          STOPCHECK_HEARTBEAT: ${{ secrets.STOPCHECK_HEARTBEAT }}
          # Any variable that is not named below goes into this secret, as a line NAME=value.
          STOPCHECK_KEYS: ${{ secrets.STOPCHECK_KEYS }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          AWS_BEARER_TOKEN_BEDROCK: ${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}
          AWS_REGION: ${{ secrets.AWS_REGION }}
          AZURE_AI_API_KEY: ${{ secrets.AZURE_AI_API_KEY }}
          AZURE_AI_ENDPOINT: ${{ secrets.AZURE_AI_ENDPOINT }}
          AZURE_OPENAI_API_KEY: ${{ secrets.AZURE_OPENAI_API_KEY }}
          AZURE_OPENAI_ENDPOINT: ${{ secrets.AZURE_OPENAI_ENDPOINT }}
          CO_API_KEY: ${{ secrets.CO_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          GOOGLE_ACCESS_TOKEN: ${{ secrets.GOOGLE_ACCESS_TOKEN }}
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
          GOOGLE_CLOUD_LOCATION: ${{ secrets.GOOGLE_CLOUD_LOCATION }}
          GOOGLE_CLOUD_PROJECT: ${{ secrets.GOOGLE_CLOUD_PROJECT }}
          GROQ_API_KEY: ${{ secrets.GROQ_API_KEY }}
          MISTRAL_API_KEY: ${{ secrets.MISTRAL_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          TOGETHER_API_KEY: ${{ secrets.TOGETHER_API_KEY }}
        run: |
          pair=$'^(export +)?([A-Za-z_][A-Za-z0-9_]*) *= *["\']?([^"\'\r]*)'
          while read -r line; do
            if [[ $line =~ $pair ]]; then export "${BASH_REMATCH[2]}=${BASH_REMATCH[3]}"; fi
          done <<<"$STOPCHECK_KEYS"
          code=0
          stopcheck nightly --max-requests 1000 ${STOPCHECK_WEBHOOK:+--notify-env STOPCHECK_WEBHOOK} \
            ${STOPCHECK_HEARTBEAT:+--heartbeat-env STOPCHECK_HEARTBEAT} || code=$?
          if ((code != 3)); then exit "$code"; fi
          echo "::warning title=Not measured::A provider was down, or too little could be judged."
      - name: Save the history
        # Unrestored, the committed history would become the newest cache, and hide later nights.
        if: always() && steps.history.outcome == 'success'
        uses: actions/cache/save@v6
        with:
          path: reports/history
          key: stopcheck-history-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Publish the page
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: stopcheck
          path: |
            reports/latest
            reports/history
