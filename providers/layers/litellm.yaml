# yaml-language-server: $schema=../../schemas/provider.json
title: The LiteLLM proxy on its OpenAI route, to Cohere
about: The LiteLLM proxy on its OpenAI route, before the reference server as Cohere.
family: litellm
protocol: openai-chat
upstream: cohere-v2
url: http://127.0.0.1:4000/v1
model: cohere
tags: [layer, gateway]
launch:
  install: pip install 'litellm[proxy]'
  package: {registry: pypi, name: "litellm[proxy]"}
  binary: litellm
  args: [--config, "{dir}/litellm.yaml", --host, 127.0.0.1, --port, "{port}"]
  ready: /health/liveliness
  wait: 300
  files:
    litellm.yaml: |
      model_list:
        - model_name: cohere
          litellm_params: {model: cohere_chat/command-r7b-12-2024, api_base: "{upstream}/v2/chat", api_key: unused}
        - model_name: mistral
          litellm_params: {model: mistral/ministral-3b-2512, api_base: "{upstream}/v1", api_key: unused}
        - model_name: openai
          litellm_params: {model: openai/gpt-4o-mini, api_base: "{upstream}/v1", api_key: unused}
      router_settings: {num_retries: 0, disable_cooldowns: true}
  env:
    # It listens on loopback, and holds no real key.
    LITELLM_DANGEROUSLY_PERMIT_WEAK_OR_UNSET_MASTER_KEY: "true"
    # These keep it from reading a .env file, reporting its use and fetching tables.
    LITELLM_MODE: PRODUCTION
    LITELLM_TELEMETRY_DISABLED: "true"
    LITELLM_LOCAL_MODEL_COST_MAP: "True"
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
    LITELLM_LOCAL_AUTOROUTER_PRESETS: "True"
    LITELLM_LOCAL_BLOG_POSTS: "True"
    LITELLM_LOCAL_POLICY_TEMPLATES: "True"
newest: 1.115.1
known:
  four-stops:
    findings: [stop-not-forwarded]
    when: [many-stops]
    title: Every stop after the fourth is dropped without a warning, even for a provider that takes more
    nearest: fresh-layers/fourth-of-four
    workaround: >-
      Set disable_stop_sequence_limit: true under litellm_settings, or
      litellm.disable_stop_sequence_limit = True in Python. OpenAI then refuses a fifth stop.
    shown_by: litellm-all-stops
    source: validate_openai_optional_params in litellm/utils.py
    intended: litellm/utils.py says that it follows OpenAI's limit, unless disable_stop_sequence_limit is set
  cohere-stream-limit:
    findings: [wrong-finish]
    when: [streamed, at-limit]
    title: A stream from Cohere that reaches max_tokens is reported as a natural end
    nearest: endings/tag-start-then-end
    workaround: Ask without streaming.
    remedy: unstreamed
    note: It looks for message-end under the key event, and Cohere gives it under type.
    source: chunk_parser in litellm/llms/cohere/common_utils.py
  cohere-unfinished:
    findings: [break-hidden]
    title: A stream from Cohere that ends before its message-end event is reported as a natural end
    nearest: upstream/connection-drops
    note: Only a stream in OpenAI's format raises when it ends with no finish reason.
    source: _should_fail_on_clean_eof in litellm/litellm_core_utils/streaming_handler.py
  one-finish:
    findings: [finish-missing]
    when: [several-choices]
    title: In a stream with n above 1, only one choice is given a finish_reason
    nearest: split-deltas/two-tokens
    workaround: Ask without streaming.
    remedy: unstreamed
    note: It sends one finishing chunk for the whole stream.
    source: sent_last_chunk in litellm/litellm_core_utils/streaming_handler.py
  error-as-stop:
    findings: [wrong-finish]
    when: [upstream-error]
    title: A reply that Cohere or Mistral ends with an error or a timeout is reported as a natural end
    nearest: endings/tag-start-then-end
    intended: litellm/litellm_core_utils/core_helpers.py maps ERROR, error and any unknown reason to stop
  # The rest are for those who still run an older release.
  line-separator:
    findings: [text-altered]
    when: [streamed, non-ascii]
    title: A stream from Mistral loses each event whose text holds U+2028, U+2029 or U+0085
    nearest: upstream/bytes-split
    workaround: Upgrade to 1.115.1.
    note: The stream is read with iter_lines, which also splits at those characters.
    source: litellm/llms/custom_httpx/llm_http_handler.py
    changed_in: 1.115.1 or before
  cohere-limit:
    findings: [wrong-finish]
    when: [at-limit]
    title: An unstreamed reply from Cohere that reaches max_tokens is reported as a natural end
    nearest: endings/tag-start-then-end
    workaround: Upgrade to 1.115.1, and ask without streaming.
    note: So is a stream, which is still so in 1.115.1.
    source: litellm/llms/cohere/chat/v2_transformation.py
    changed_in: 1.115.1 or before
  context-full:
    findings: [wrong-finish]
    when: [upstream-ending]
    title: A reply that Mistral ends with model_length is reported as a natural end
    nearest: endings/tag-start-at-limit
    workaround: Upgrade to 1.115.1.
    source: litellm/litellm_core_utils/core_helpers.py
    changed_in: 1.115.1 or before
