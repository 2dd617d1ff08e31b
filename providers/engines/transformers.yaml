# yaml-language-server: $schema=../../schemas/provider.json
about: Hugging Face's `transformers serve`.
family: transformers
protocol: openai-chat
url: http://127.0.0.1:8000/v1
model: hf
scripted: true
concurrency: 1
launch:
  install: pip install torch "transformers[serving]"
  package: {registry: pypi, name: "transformers[serving]", also: [torch]}
  binary: transformers
  args: [serve, hf, --host, 127.0.0.1, --port, "{port}"]
  env: {HF_HUB_OFFLINE: "1", HF_HUB_DISABLE_TELEMETRY: "1", OMP_NUM_THREADS: "1"}
  ready: /health
