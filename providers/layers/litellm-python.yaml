# yaml-language-server: $schema=../../schemas/provider.json
title: LiteLLM as a Python library, to Cohere
about: LiteLLM as a Python library, before the reference server as Cohere.
family: litellm
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install litellm
  package: {registry: pypi, name: litellm}
  binary: python
  args: [adapters/litellm_completion.py, "{upstream}"]
  wait: 300
  env:
    LITELLM_MODE: PRODUCTION
    LITELLM_TELEMETRY_DISABLED: "true"
    LITELLM_LOCAL_MODEL_COST_MAP: "True"
newest: 1.115.1
known:
  four-stops:
    findings: [stop-not-forwarded]
    when: [many-stops]
    note: It keeps four stops for every provider, unless disable_stop_sequence_limit is set.
    source: validate_openai_optional_params in litellm/utils.py
  cohere-limit:
    findings: [wrong-finish]
    when: [at-limit]
    note: Cohere's MAX_TOKENS reaches the caller as stop.
    source: litellm/llms/cohere/chat/v2_transformation.py
  error-as-stop:
    findings: [wrong-finish]
    when: [upstream-error]
    intended: litellm/litellm_core_utils/core_helpers.py maps ERROR, and any unknown reason, to stop
  unfinished-as-stop:
    findings: [break-hidden]
    note: A stream that ends with no finish reason is given stop.
    source: finish_reason_handler in litellm/litellm_core_utils/streaming_handler.py
