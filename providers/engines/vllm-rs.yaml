# yaml-language-server: $schema=../../schemas/provider.json
title: vLLM's Rust frontend, which applies the stops
about: vLLM's Rust frontend, which applies the stops. The worker that feeds it tokens is an adapter of stopcheck's.
family: vllm-rs
protocol: openai-chat
url: http://127.0.0.1:8000/v1
model: scripted
scripted: true
token_worker: true
options: [include_stop_str_in_output, stop_token_ids]
launch:
  # The frontend is one program in vLLM's wheel, and needs none of the wheel's dependencies.
  install: pip install --no-deps vllm msgspec pyzmq
  package: {registry: pypi, name: vllm, also: [msgspec, pyzmq], options: [--no-deps]}
  binary: python
  args: [adapters/vllm_rs_worker.py, "{dir}", --served-model-name, scripted,
         --tool-call-parser, hermes, --reasoning-parser, qwen3, --host, 127.0.0.1, --port, "{port}"]
  env: {HF_HUB_OFFLINE: "1", VLLM_NO_USAGE_STATS: "1"}
  ready: /health
version:
  packages: {vllm: "{} (with stopcheck's worker)"}
newest: 0.36.0
known:
  half-a-marker:
    findings: [marker-leaked]
    title: When a stop matches inside a marker, or just after the one that opens a tool call, that much of the marker is returned as content.
    nearest: endings/stop-opens-reasoning
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
