#!/usr/bin/env bash
# Installs the engines, records every shipped column again, accepts the results as baselines,
# and publishes the reports. Name columns to record only those. Read `git diff reports` after.
set -euo pipefail
cd "$(dirname "$0")/.."
engines=${STOPCHECK_ENGINES:-.engines}

# What vLLM needs to run on a small CPU.
export VLLM_TARGET_DEVICE=cpu VLLM_CPU_KVCACHE_SPACE=1 VLLM_CPU_OMP_THREADS_BIND=nobind
export GLOO_SOCKET_IFNAME=lo OMP_NUM_THREADS=1

# column, provider, engine, binary
while read -r column provider engine binary; do
  [[ $# -eq 0 || " $* " == *" $column "* ]] || continue
  scripts/install-engines.sh "$engine" </dev/null
  out=reports/latest/$column
  code=0
  stopcheck run "$provider" --record --as "$column" --out "$out" \
    --binary "$engines/$engine/bin/$binary" </dev/null || code=$?
  # 1 is a change, which is what recording again is for.
  [[ $code -le 1 ]] || exit "$code"
  stopcheck accept "$out/results.json"
done <<'COLUMNS'
llama-cpp             llama-cpp             llama-cpp        llama-server
llama-cpp-b6191       llama-cpp             llama-cpp-b6191  llama-server
llama-cpp-completions llama-cpp-completions llama-cpp        llama-server
llama-cpp-anthropic   llama-cpp-anthropic   llama-cpp        llama-server
ollama                ollama                ollama           ollama
ollama-native         ollama-native         ollama           ollama
ollama-anthropic      ollama-anthropic      ollama           ollama
llama-cpp-python      llama-cpp-python      llama-cpp-python python
transformers          transformers          transformers     transformers
mlx-lm                mlx-lm                mlx-lm           mlx_lm.server
vllm                  vllm                  vllm             python
vllm-completions      vllm-completions      vllm             python
vllm-anthropic        vllm-anthropic        vllm             python
vllm-cohere           vllm-cohere           vllm             python
COLUMNS

scripts/publish.sh
