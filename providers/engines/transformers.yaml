# yaml-language-server: $schema=../../schemas/provider.json
title: Hugging Face's transformers serve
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
newest: 5.27.1
known:
  nothing-trimmed:
    findings: [match-returned, prefix-leaked]
    note: The stops go to generate as stop_strings, and nothing is trimmed or held.
    source: cli/serving/chat_completion.py
  counts-tokens:
    findings: [wrong-finish]
    note: A match on the last token allowed is reported as length.
    source: _get_finish_reason in cli/serving/utils.py
  looks-into-prompt:
    findings: [stopped-early]
    note: A match may begin in the prompt.
    source: StopStringCriteria in generation/stopping_criteria.py
  no-done:
    findings: [terminator-missing]
    source: cli/serving/chat_completion.py
