#!/usr/bin/env bash
# Records the core cases on SmolLM2-135M behind two builds of llama.cpp, for
# tests/judge/test_small_models.py. Running the model would be too slow for the tests.
set -euo pipefail
cd "$(dirname "$0")/.."
engines=$(realpath -m "${STOPCHECK_ENGINES:-.engines}")
scripts/install-engines.sh llama-cpp llama-cpp-b6191 ollama smollm2
mkdir -p tests/recorded && cd tests/recorded

for build in llama-cpp llama-cpp-b6191; do (
  out=$(mktemp -d)
  port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
  "$engines/$build/bin/llama-server" -m "$engines/smollm2/model.gguf" --alias SmolLM2-135M \
    --chat-template chatml -t 1 -c 1024 -np 1 --port $port >"$out/log" 2>&1 &
  trap 'kill $!; wait; rm -rf "$out"' EXIT
  curl -sSf --retry 30 --retry-delay 1 --retry-all-errors "http://127.0.0.1:$port/health" &>/dev/null
  # Each build has a fault, so exit 1 is expected.
  stopcheck run --url "http://127.0.0.1:$port/v1" --protocol openai-chat --model SmolLM2-135M \
    --tag core --concurrency 1 --record --as "135m-$build" --out "$out" || [[ $? == 1 ]]
) done
