# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm-anthropic-cohere
title: The LiteLLM proxy on its Anthropic route, to OpenAI
about: The LiteLLM proxy on its Anthropic route, before the reference server as OpenAI.
upstream: openai-chat
model: openai
known:
  least-limit:
    findings: [limit-not-forwarded]
    title: On /v1/messages to OpenAI, a max_tokens below 16 is raised to 16 if the request has no stops
    nearest: split-deltas/held-at-limit
    workaround: "Set use_chat_completions_url_for_anthropic_messages: true under litellm_settings."
    shown_by: litellm-anthropic-openai-chat
    note: Such a request goes to OpenAI's /responses.
    intended: litellm/llms/openai/responses/transformation.py says that /responses refuses a lower limit
  responses-has-no-stops:
    findings: [stop-not-forwarded]
    title: On /v1/messages to OpenAI, stop_sequences is neither sent nor applied
    workaround: Upgrade to 1.115.1.
    note: It calls OpenAI's /responses, which takes no stops.
    source: litellm/llms/anthropic/pass_through/responses_adapters/handler.py
    changed_in: 1.115.1 or before
