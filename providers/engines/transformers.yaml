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
    title: The text includes the stop that ended it, and the rest of that token.
    nearest: finish-reasons/no-stop
    workaround: Pass the text through stopcheck.client.strip_stop, with the same stops.
    remedy: strip-stop
    note: The stops go to generate as stop_strings, and nothing is trimmed or held.
    source: cli/serving/chat_completion.py
  counts-tokens:
    findings: [wrong-finish]
    title: A stop that ends on the last token allowed gives the finish reason length.
    nearest: excluded-match/whole-token
    workaround: Look for the stop in the text, which still has it.
    remedy: stop-in-text
    source: _get_finish_reason in cli/serving/utils.py
  looks-into-prompt:
    findings: [stopped-early]
    title: A stop ends the reply when its match begins in the prompt, as "\nHello" does after a template's last newline.
    nearest: split-deltas/held-at-end
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    source: StopStringCriteria in generation/stopping_criteria.py
  no-done:
    findings: [terminator-missing]
    title: A chat completions stream never sends its last event, [DONE].
    workaround: End the stream at its finish_reason, and do not wait for [DONE].
    remedy: finish
    source: cli/serving/chat_completion.py
