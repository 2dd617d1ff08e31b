# yaml-language-server: $schema=../schemas/provider.json
# Measure it: stopcheck run my-wrapper --live
about: Your own code, before the reference server.
protocol: stdio
upstream: openai-chat  # the API that your code calls, such as cohere-v2 or mistral
model: any
launch:
  binary: python3  # the one that has your code's packages
  args: [my_adapter.py, "{upstream}"]
