extends: portkey
about: Portkey, told to pass on Cohere's own finish reasons.
headers:
  x-portkey-provider: cohere
  x-portkey-custom-host: "{upstream}"
  x-portkey-strict-open-ai-compliance: "false"
finishes: {COMPLETE: end_of_turn, STOP_SEQUENCE: stop_sequence, MAX_TOKENS: length}
