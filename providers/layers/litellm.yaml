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
  context-full:
    findings: [wrong-finish]
    when: [upstream-ending]
    source: litellm/litellm_core_utils/core_helpers.py
    changed_in: 1.115.1 or before, which maps model_length to length
  unfinished-as-stop:
    findings: [break-hidden]
    note: A stream that ends with no finish reason is given stop.
    source: finish_reason_handler in litellm/litellm_core_utils/streaming_handler.py
