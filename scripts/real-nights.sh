#!/usr/bin/env bash
# Runs six nights on SmolLM2-1.7B behind Ollama, for docs/measurements.md. The first is recorded for
# tests/judge/test_small_models.py and is the baseline of the others, which run at temperature 0.3.
# It downloads 3.4 GB, and takes some tens of minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
recorded=$PWD/tests/recorded
scripts/install-engines.sh ollama
ollama=$(realpath "${STOPCHECK_ENGINES:-.engines}")/ollama/bin/ollama
scratch=$(mktemp -d)
cd "$scratch"

hf download --quiet HuggingFaceTB/SmolLM2-1.7B-Instruct --local-dir hf \
  config.json generation_config.json model.safetensors special_tokens_map.json \
  tokenizer.json tokenizer_config.json
cat >Modelfile <<'MODEL'
FROM ./hf
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
MODEL

port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
export HOME=$scratch OLLAMA_MODELS=$scratch/models OLLAMA_HOST=127.0.0.1:$port OLLAMA_NO_CLOUD=1
"$ollama" serve >log 2>&1 &
trap 'kill $!; wait; rm -rf "$scratch"' EXIT
curl -sSf --retry 30 --retry-delay 1 --retry-all-errors "http://$OLLAMA_HOST" &>/dev/null
"$ollama" create SmolLM2-1.7B --quantize q4_K_M -f Modelfile >>log 2>&1

mkdir providers
cat >providers/cold.yaml <<PROVIDER
{protocol: openai-chat, url: "http://$OLLAMA_HOST/v1", model: SmolLM2-1.7B, concurrency: 1, timeout: 300}
PROVIDER
echo '{extends: cold, body: {temperature: 0.3}}' >providers/warm.yaml

column=1.7b-ollama
# Ollama has a fault, so exit 1 is expected.
stopcheck run cold --record --tag nightly --as $column || [[ $? == 1 ]]
stopcheck accept
rm -rf "$recorded/cassettes/$column"
cp -r cassettes/$column "$recorded/cassettes/"
for night in 1 2 3 4 5; do
  code=0
  stopcheck run warm --live --tag nightly --as $column || code=$?
  echo "Night $night: exit $code"
done
