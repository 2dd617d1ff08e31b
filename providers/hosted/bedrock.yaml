# yaml-language-server: $schema=../../schemas/provider.json
title: Amazon Bedrock's Converse API
about: Amazon Bedrock's Converse API. Behaviour depends on the model.
family: bedrock
protocol: bedrock
url: https://bedrock-runtime.${AWS_REGION}.amazonaws.com
hosts: ["bedrock-runtime*.amazonaws.com"]
model: us.amazon.nova-micro-v1:0
key_env: AWS_BEARER_TOKEN_BEDROCK  # or extend this file with `auth: sigv4`
concurrency: 2
requests_per_minute: 50
contract:
  empty-stop: {answer: refused, source: "botocore 1.45.8, data/bedrock-runtime/2023-09-30/service-2.json"}
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'no'
    replies: 1
    note: The text ends with the stop.
    models: &id001
    - us.amazon.nova-micro-v1:0
    dates: []
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bbedrock%5D.yaml
  stop-told-apart:
    answer: 'no'
    replies: 1
    note: The text breaks off at the stop, with the finish reason of a natural end.
    models: *id001
    dates: []
    links: *id002
