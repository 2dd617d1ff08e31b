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
