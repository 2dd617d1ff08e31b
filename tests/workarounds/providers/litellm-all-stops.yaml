extends: litellm
about: The LiteLLM proxy with its limit of four stops turned off.
launch:
  args: [--config, "{dir}/settings.yaml", --host, 127.0.0.1, --port, "{port}"]
  files:
    settings.yaml: |
      include: [litellm.yaml]
      litellm_settings: {disable_stop_sequence_limit: true}
