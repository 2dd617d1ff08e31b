# Every night, asks each provider whose secret is set the core questions, and compares the answers
# with reports/baselines/. A change is red. A provider that was down is a yellow warning.
name: stopcheck nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # What pip installs stopcheck from, such as git+https://HOST/OWNER/stopcheck@COMMIT.
  SOURCE: ${{ vars.STOPCHECK_SOURCE || '.' }}

jobs:
  providers:
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.choose.outputs.matrix }}
    steps:
      - id: choose
        env:
          # One line a provider: its name, its secret, and whether that secret is set.
          PROVIDERS: |
            cohere CO_API_KEY ${{ secrets.CO_API_KEY != '' }}
            mistral MISTRAL_API_KEY ${{ secrets.MISTRAL_API_KEY != '' }}
            openai OPENAI_API_KEY ${{ secrets.OPENAI_API_KEY != '' }}
            azure-openai AZURE_OPENAI_API_KEY ${{ secrets.AZURE_OPENAI_API_KEY != '' }}
            anthropic ANTHROPIC_API_KEY ${{ secrets.ANTHROPIC_API_KEY != '' }}
            gemini GEMINI_API_KEY ${{ secrets.GEMINI_API_KEY != '' }}
            groq GROQ_API_KEY ${{ secrets.GROQ_API_KEY != '' }}
            together TOGETHER_API_KEY ${{ secrets.TOGETHER_API_KEY != '' }}
            openrouter OPENROUTER_API_KEY ${{ secrets.OPENROUTER_API_KEY != '' }}
        run: |
          entries=$(awk '$3 == "true" { printf "%s{\"provider\": \"%s\", \"secret\": \"%s\"}", comma, $1, $2; comma = ", " }' <<<"$PROVIDERS")
          echo "matrix=[$entries]" >>"$GITHUB_OUTPUT"
          if [[ -z $entries ]]; then
            echo "::warning title=Nothing was measured::No provider's secret is set."
          elif [[ -z $SOURCE ]]; then
            echo "::error title=No source::Set the repository variable STOPCHECK_SOURCE."
            exit 1
          fi

  measure:
    name: ${{ matrix.provider }}
    needs: providers
    if: needs.providers.outputs.matrix != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.providers.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "$SOURCE"
      - name: Compare with the baseline
        env:
          PROVIDER: ${{ matrix.provider }}
          SECRET: ${{ matrix.secret }}
          KEY: ${{ secrets[matrix.secret] }}
          AZURE_OPENAI_ENDPOINT: ${{ secrets.AZURE_OPENAI_ENDPOINT }}
        run: |
          export "$SECRET=$KEY"
          code=0
          stopcheck run "$PROVIDER" --live --tag core --max-requests 150 --out results || code=$?
          case $code in
            0) ;;
            1) echo "::error title=$PROVIDER changed::See the summary. To accept it: stopcheck accept results.json" ;;
            3) echo "::warning title=$PROVIDER was not measured::It was down, or too little could be judged."
               code=0 ;;
            *) echo "::error title=$PROVIDER cannot run::Check its key and its model." ;;
          esac
          exit "$code"
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.provider }}
          path: results/results.json

  matrix:
    needs: measure
    if: ${{ !cancelled() && needs.measure.result != 'skipped' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "$SOURCE"
      - uses: actions/download-artifact@v6
        with:
          pattern: results-*
          path: parts
      - run: stopcheck report parts --out matrix
      - uses: actions/upload-artifact@v5
        with:
          name: matrix
          path: matrix
