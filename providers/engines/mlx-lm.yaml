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
    title: When the model writes a stop in other tokens than the stop has alone, the match is removed and generation goes on.
    nearest: excluded-match/one-character
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    note: Generation ends only on the stop's own token ids, and a filter removes it from the text.
    source: make_stop_sequences in mlx_lm/generate.py
  discards-held-text:
    findings: [held-text-lost, text-lost]
    title: Text that was held as the possible start of a stop or a marker is lost when a stop or the end of turn follows.
    nearest: split-deltas/held-at-limit
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    source: TextStateMachine.discard in handle_completion, mlx_lm/server.py
