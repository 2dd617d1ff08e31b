#!/usr/bin/env bash
# Records the fresh cases on the columns that have each kind of fault, and the columns that apply a
# workaround. Name columns to record only those. scripts/install-engines.sh provides the engines.
set -euo pipefail
# shellcheck source=scripts/engine-env.sh
source "$(dirname "$0")/../../scripts/engine-env.sh"
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Failing cases are the aim, and give exit 1. With none of them in a baseline, a pass gives 3.
record() { stopcheck run "$@" --record --out "$scratch" </dev/null || [[ $? == [13] ]]; }

# A program is a path below the engines' folder, or a version that stopcheck fetches.
while read -r column program tags; do
  [[ $# -eq 0 || " $* " == *" $column "* ]] || continue
  if [[ $program == */* ]]; then
    backend=("$column" --binary "$engines/$program")
  else
    backend=("$column@$program" --as "$column")
  fi
  for tag in $tags; do backend+=(--tag "$tag"); done
  rm -rf "cassettes/$column"
  record "${backend[@]}" --suite suites/fresh.yaml
done <<'ENGINES'
llama-cpp             llama-cpp/bin/llama-server     held bytes logprobs markers
llama-cpp-completions llama-cpp/bin/llama-server     string
llama-cpp-anthropic   llama-cpp/bin/llama-server     calls match
xllamacpp             xllamacpp/bin/python           held bytes logprobs markers
ollama                ollama/bin/ollama              order markers
ollama-native         ollama/bin/ollama              string
ollama-like-gemma4    ollama/bin/ollama              markers calls
ollama-like-gpt-oss   ollama/bin/ollama              calls
llama-cpp-python      llama-cpp-python/bin/python    order bytes
transformers          transformers/bin/transformers  match
mlx-lm                mlx-lm/bin/mlx_lm.server       match held
vllm-anthropic        vllm/bin/python                match markers
vllm-like-gemma4      vllm/bin/python                markers calls
vllm-like-gpt-oss     vllm/bin/python                match calls
vllm-like-mistral     vllm/bin/python                calls
vllm-like-qwen3       vllm/bin/python                calls
vllm-rs               vllm-rs/bin/python             markers
dynamo                dynamo/bin/python              order calls
sglang-router         sglang-router/bin/python       order
mistral-rs            0.9.5                          special
mistral-rs-tekken     0.9.5                          one-token
node-llama-cpp        3.22.3                         held
ENGINES
./record-layers.sh "$@"
