extends: portkey-mistral
about: Portkey, told to pass on Mistral's own finish reasons.
headers:
  x-portkey-provider: mistral-ai
  x-portkey-custom-host: "{upstream}/v1"
  x-portkey-strict-open-ai-compliance: "false"
