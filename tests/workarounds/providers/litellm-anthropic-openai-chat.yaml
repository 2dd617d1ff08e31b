extends: litellm-anthropic-openai
about: The LiteLLM proxy on its Anthropic route, kept off OpenAI's /responses.
launch:
  args: [--config, "{dir}/settings.yaml", --host, 127.0.0.1, --port, "{port}"]
  files:
    settings.yaml: |
      include: [litellm.yaml]
      litellm_settings: {use_chat_completions_url_for_anthropic_messages: true}
