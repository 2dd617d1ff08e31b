#!/usr/bin/env bash
# Fetches the gateways, libraries and in-process engines, records their columns again, and accepts
# the results as baselines. Name columns to record only those. Needs uv, npm and Node.js 22.
set -euo pipefail
cd "$(dirname "$0")/.."
export UV_EXCLUDE=$PWD/scripts/layer-excludes.txt

while read -r column version; do
  [[ $# -eq 0 || " $* " == *" $column "* ]] || continue
  # A stack has a version for each piece.
  # A column that is kept from an older release has that version at the end of its name.
  [[ $column == *+* ]] && name=$version || name=${column%-"$version"}@$version
  out=reports/latest/$column
  # Recording keeps what it does not ask again, which would mix two versions.
  rm -rf "cassettes/$column"
  code=0
  stopcheck run "$name" --record --as "$column" --out "$out" </dev/null || code=$?
  # 1 is a change, which is what recording again is for.
  [[ $code -le 1 ]] || exit "$code"
  stopcheck accept "$out/results.json"
done <<'COLUMNS'
cohere-sdk                     7.4.0
mistral-sdk                    3.14.0
openai-sdk                     3.76.1
litellm                        1.115.1
litellm-mistral                1.115.1
litellm-openai                 1.115.1
litellm-anthropic-cohere       1.115.1
litellm-anthropic-mistral      1.115.1
litellm-anthropic-openai       1.115.1
litellm-1.108.22               1.108.22
litellm-mistral-1.108.22       1.108.22
litellm-openai-1.108.22        1.108.22
litellm-anthropic-openai-1.108.22 1.108.22
litellm-python                 1.115.1
portkey                        1.15.2
portkey-mistral                1.15.2
langchain-cohere               0.6.0
langchain-cohere-constructor   0.6.0
langchain-mistral              1.2.1
langchain-mistral-constructor  1.2.1
langchain-openai               1.8.11
langchain-openai+litellm-mistral langchain-openai@1.8.11+litellm-mistral@1.115.1
smolagents                     1.26.0
smolagents-own-stops           1.26.0
haystack-cohere                11.0.0
haystack-mistral               3.0.0
any-llm-cohere                 1.40.2
any-llm-mistral                1.40.2
any-llm-mistral-1.32.1         1.32.1
llamaindex-cohere              0.9.0
llamaindex-cohere-constructor  0.9.0
llamaindex-mistral             0.11.0
llamaindex-mistral-constructor 0.11.0
pydantic-ai-cohere             2.85.0
pydantic-ai-mistral            2.85.0
ai-sdk-cohere                  4.0.89
ai-sdk-mistral                 4.0.93
mistral-rs                     0.9.5
mistral-rs-tekken              0.9.5
node-llama-cpp                 3.22.3
node-llama-cpp-tekken          3.22.3
COLUMNS
