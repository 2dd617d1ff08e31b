#!/usr/bin/env bash
# Records suites on the shipped engine columns, accepts the results, and publishes the reports:
#
#   scripts/record.sh [SUITE.yaml]... [COLUMN]...
#
# The default is every column, and every suite that is newer than the first release. Record that
# release's suites only where you must, because tests/release/ holds today's judge to the rest.
# A column with a real vocabulary, a real format or a draft model records its own selection.
# record-layers.sh records the gateways and libraries. Read `git diff reports` afterwards.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
source scripts/engine-env.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

suites=() columns=()
for word in "$@"; do
  if [[ $word == *.yaml ]]; then suites+=("$word"); else columns+=("$word"); fi
done
[[ ${#suites[@]} -gt 0 ]] || for suite in suites/*.yaml; do
  [[ $suite == */workloads.yaml ]] ||
    grep -q "/${suite##*/}" tests/release/7766710/shipped/cassettes.json || suites+=("$suite")
done

# Exit 1 is a change, which is what recording is for. Exit 3 is what a new suite gives when all
# of it passes, since the baseline has none of its cells yet.
run() { stopcheck run "$@" </dev/null || [[ $? == [13] ]]; }

while read -r column provider engine binary; do
  [[ ${#columns[@]} -eq 0 || " ${columns[*]} " == *" $column "* ]] || continue
  scripts/install-engines.sh "$engine" </dev/null
  if [[ $column == *-tekken || $column == *-like-* || $column == *-draft ]]; then
    run "$column" --record --out "$scratch/live" --binary "$engines/$engine/bin/$binary"
    stopcheck accept "$scratch/live/results.json"
    continue
  fi
  selection=()
  for suite in "${suites[@]}"; do selection+=(--suite "$repository/$suite"); done
  # After a failure, a run also records cases of other suites. Only the named suites are kept.
  (cd "$scratch" && run "$provider" --record --as "$column" "${selection[@]}" \
    --binary "$engines/$engine/bin/$binary")
  for suite in "${suites[@]}"; do
    cassette=cassettes/$column/$(basename "$suite")
    [[ ! -e $scratch/$cassette ]] || install -D -m 644 "$scratch/$cassette" "$cassette"
  done
  run "$column" "${selection[@]}" --out "$scratch/replayed" >/dev/null
  stopcheck accept "$scratch/replayed/results.json"
done <<'COLUMNS'
llama-cpp               llama-cpp               llama-cpp        llama-server
llama-cpp-b6191         llama-cpp               llama-cpp-b6191  llama-server
llama-cpp-completions   llama-cpp-completions   llama-cpp        llama-server
llama-cpp-anthropic     llama-cpp-anthropic     llama-cpp        llama-server
llama-cpp-draft         llama-cpp-draft         llama-cpp        llama-server
llama-cpp-responses     llama-cpp-responses     llama-cpp        llama-server
xllamacpp               xllamacpp               xllamacpp        python
ollama                  ollama                  ollama           ollama
ollama-native           ollama-native           ollama           ollama
ollama-anthropic        ollama-anthropic        ollama           ollama
ollama-responses        ollama-responses        ollama           ollama
llama-cpp-python        llama-cpp-python        llama-cpp-python python
transformers            transformers            transformers     transformers
transformers-responses  transformers-responses  transformers     transformers
mlx-lm                  mlx-lm                  mlx-lm           mlx_lm.server
vllm                    vllm                    vllm             python
vllm-completions        vllm-completions        vllm             python
vllm-anthropic          vllm-anthropic          vllm             python
vllm-cohere             vllm-cohere             vllm             python
vllm-responses          vllm-responses          vllm             python
vllm-rs                 vllm-rs                 vllm-rs          python
dynamo                  dynamo                  dynamo           python
sglang-router           sglang-router           sglang-router    python
dynamo-tekken           dynamo-tekken           dynamo           python
llama-cpp-tekken        llama-cpp-tekken        llama-cpp        llama-server
ollama-tekken           ollama-tekken           ollama           ollama
llama-cpp-python-tekken llama-cpp-python-tekken llama-cpp-python python
transformers-tekken     transformers-tekken     transformers     transformers
mlx-lm-tekken           mlx-lm-tekken           mlx-lm           mlx_lm.server
vllm-tekken             vllm-tekken             vllm             python
llama-cpp-like-cohere   llama-cpp-like-cohere   llama-cpp        llama-server
llama-cpp-like-gemma4   llama-cpp-like-gemma4   llama-cpp        llama-server
llama-cpp-like-gpt-oss  llama-cpp-like-gpt-oss  llama-cpp        llama-server
llama-cpp-like-mistral  llama-cpp-like-mistral  llama-cpp        llama-server
llama-cpp-like-qwen3    llama-cpp-like-qwen3    llama-cpp        llama-server
ollama-like-gemma4      ollama-like-gemma4      ollama           ollama
ollama-like-gpt-oss     ollama-like-gpt-oss     ollama           ollama
ollama-like-mistral     ollama-like-mistral     ollama           ollama
ollama-like-qwen3       ollama-like-qwen3       ollama           ollama
vllm-like-cohere        vllm-like-cohere        vllm             python
vllm-like-gemma4        vllm-like-gemma4        vllm             python
vllm-like-gpt-oss       vllm-like-gpt-oss       vllm             python
vllm-like-mistral       vllm-like-mistral       vllm             python
vllm-like-qwen3         vllm-like-qwen3         vllm             python
COLUMNS

scripts/publish.sh
