extends: portkey-mistral
about: Portkey, told that Mistral is OpenAI.
headers:
  x-portkey-provider: openai
  x-portkey-custom-host: "{upstream}/v1"
