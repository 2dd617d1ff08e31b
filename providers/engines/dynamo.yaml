# yaml-language-server: $schema=../../schemas/provider.json
title: NVIDIA Dynamo's frontend, which applies the stops
about: NVIDIA Dynamo's frontend, which applies the stops. The worker that feeds it tokens is an adapter of stopcheck's.
family: dynamo
protocol: openai-chat
url: http://127.0.0.1:8000/v1
model: scripted
scripted: true
token_worker: true
launch:
  install: pip install ai-dynamo
  package: {registry: pypi, name: ai-dynamo}
  binary: python
  args: [adapters/dynamo_worker.py, "{dir}", --http-host, 127.0.0.1, --http-port, "{port}"]
  env:
    HF_HUB_OFFLINE: "1"
    DYN_FILE_KV: "{dir}/discovery"
    DYN_TCP_RPC_HOST: 127.0.0.1
    DYN_EVENT_PLANE_HOST: 127.0.0.1
    DYN_TCP_RESPONSE_STREAM_HOST: 127.0.0.1
  ready: /v1/models/scripted
version:
  packages: {ai-dynamo: "{} (with stopcheck's worker)"}
newest: 1.6.1
known:
  list-order:
    findings: [list-order-wins]
    title: When one token completes two stops, the text is cut at the one that is listed first, and not at the one that comes first.
    nearest: several-stops/one-token-listed-first
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    note: https://github.com/ai-dynamo/dynamo/pull/14848 proposed a fix.
    source: Decoder::step in lib/llm/src/backend.rs
  closes-cut-call:
    findings: [cut-call-looks-whole]
    title: When a stop cuts a tool call's arguments, their JSON is closed and the finish reason is tool_calls.
    nearest: structured/unused-stop-with-tool-call
    workaround: Send no stop in a request that has tools, and cut its text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
