#!/usr/bin/env bash
# Records, for tests/scripted/test_frames.py, the cases that a format's frame once misled the judge in.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/engine-env.sh
recorded=$PWD/tests/recorded/cassettes
scripts/install-engines.sh llama-cpp ollama vllm
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

while read -r engine binary format cases; do
  column=framed-$engine-$format
  selection=()
  for case in $cases; do selection+=(-k "$case"); done
  stopcheck run "$engine" --like "$format" --record --as "$column" "${selection[@]}" \
    --binary "$engines/$engine/bin/$binary" </dev/null || [[ $? == 1 ]]
  rm -rf "${recorded:?}/$column"
  cp -r "cassettes/$column" "$recorded/"
done <<'RUNS'
llama-cpp llama-server cohere  accounting/logprobs middle-of-token suffix-only held-text-before-fallback-byte
ollama    ollama       mistral one-token-listed-last
vllm      python       qwen3   accounting/logprobs min-tokens concurrent-requests tokens-at-limit
vllm      python       gpt-oss match-ends-beside-half-a-character
RUNS
