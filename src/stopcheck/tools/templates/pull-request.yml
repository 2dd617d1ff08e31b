# On each pull request, measures what it would ship and compares that with reports/baselines/.
# To make a baseline: stopcheck run NAME --live, then stopcheck accept, and commit the file.
name: stopcheck pull request

on: pull_request

permissions:
  contents: read

env:
  # What pip installs stopcheck from, such as git+https://HOST/OWNER/stopcheck@COMMIT.
  # It stands here because a fork's pull request gets no repository variables.
  SOURCE: "%SOURCE%"
  # Your adapters, from providers/. For an engine that you build, name it here, as in llama-cpp.
  PROVIDERS: %PROVIDERS%
  # For such an engine: the command that builds it, and the binary that this leaves.
  BUILD: ""
  BINARY: ""

jobs:
  stops:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install stopcheck, apart from the project's packages
        run: |
          python -m venv "$RUNNER_TEMP/tools"
          "$RUNNER_TEMP/tools/bin/pip" install uv poetry "${SOURCE:?Set SOURCE at the top of this workflow.}"
      - name: Install the project as it is locked, or build it
        run: |
          tools="$RUNNER_TEMP/tools/bin"
          if [[ $BUILD ]]; then
            bash -ec "$BUILD"
          elif [[ -f uv.lock ]]; then
            "$tools/uv" sync --locked
          elif [[ -f poetry.lock ]]; then
            POETRY_VIRTUALENVS_IN_PROJECT=true "$tools/poetry" install
          elif [[ -f requirements.txt ]]; then
            python -m venv .venv && .venv/bin/pip install -r requirements.txt
          fi
          if [[ -f package-lock.json ]]; then npm ci; fi
      - name: Measure
        run: |
          read -ra names <<<"$PROVIDERS"
          # An adapter's python3 is now the project's.
          export PATH="$PWD/.venv/bin:$PATH"
          "$RUNNER_TEMP/tools/bin/stopcheck" run "${names[@]}" --live ${BINARY:+--binary "$BINARY"}
      - name: Publish the page
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: stopcheck
          path: reports/latest
