# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm-anthropic-cohere
title: The LiteLLM proxy on its Anthropic route, to Mistral
about: The LiteLLM proxy on its Anthropic route, before the reference server as Mistral.
upstream: mistral
model: mistral
known:
  unfinished:
    findings: [break-hidden]
    title: A stream from Mistral or OpenAI that ends with no finish reason is reported as a natural end
    nearest: upstream/connection-drops
    workaround: Upgrade to 1.115.1, which raises an error.
    source: finish_reason_handler in litellm/litellm_core_utils/streaming_handler.py
    changed_in: 1.115.1 or before
