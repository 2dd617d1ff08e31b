# yaml-language-server: $schema=../../schemas/provider.json
about: The server of mlx-lm.
family: mlx-lm
protocol: openai-chat
url: http://127.0.0.1:8080/v1
model: hf
scripted: true
concurrency: 1
launch:
  install: pip install mlx-lm (on Linux, "mlx[cpu]" too)
  package: {registry: pypi, name: mlx-lm, also: ["mlx[cpu]; sys_platform == 'linux'"]}
  binary: mlx_lm.server
  args: [--model, hf, --host, 127.0.0.1, --port, "{port}"]
  env: {HF_HUB_OFFLINE: "1"}
  ready: /health
newest: 0.32.2
known:
  matches-token-ids:
    findings: [kept-generating, wrong-finish]
    note: Generation ends only on the stop's own token ids, and a filter removes it from the text.
    source: make_stop_sequences in mlx_lm/generate.py
  discards-held-text:
    findings: [held-text-lost, text-lost]
    note: At a stop or the end of turn, whatever is held is discarded.
    source: TextStateMachine.discard in handle_completion, mlx_lm/server.py
