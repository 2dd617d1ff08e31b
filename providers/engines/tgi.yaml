# yaml-language-server: $schema=../../schemas/provider.json
title: Text Generation Inference
about: Text Generation Inference. Not recorded, and this launch command has never been run.
protocol: openai-chat
url: http://127.0.0.1:3000/v1
model: tgi
scripted: true
list_only: true
finishes: {stop_sequence: stop_sequence, eos_token: end_of_turn}
launch:
  install: see https://github.com/huggingface/text-generation-inference
  binary: text-generation-launcher
  args: [--model-id, "{dir}/hf", --hostname, 127.0.0.1, --port, "{port}"]
  ready: /health
  wait: 300
version:
  path: /info
