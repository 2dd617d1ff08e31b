# yaml-language-server: $schema=../../schemas/provider.json
title: SGLang
about: SGLang. Not recorded, and this launch command has never been run, because it needs a GPU.
family: sglang
protocol: openai-chat
url: http://127.0.0.1:30000/v1
model: scripted
scripted: true
options: [min_tokens, stop_token_ids]
launch:
  install: pip install sglang
  package: {registry: pypi, name: sglang}
  binary: python
  args: [-m, sglang.launch_server, --model-path, hf, --served-model-name, scripted, --host, 127.0.0.1, --port, "{port}"]
  ready: /health
  wait: 300
