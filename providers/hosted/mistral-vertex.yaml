# yaml-language-server: $schema=../../schemas/provider.json
title: Mistral on Vertex AI
about: Mistral on Vertex AI. `gcloud auth print-access-token` gives a token that lasts an hour.
family: mistral
protocol: mistral
url: https://${GOOGLE_CLOUD_LOCATION}-aiplatform.googleapis.com/v1/projects/${GOOGLE_CLOUD_PROJECT}/locations/${GOOGLE_CLOUD_LOCATION}
paths:
  whole: /publishers/mistralai/models/{model}:rawPredict
  stream: /publishers/mistralai/models/{model}:streamRawPredict
hosts: ["*aiplatform.googleapis.com"]
model: mistral-small-2503
key_env: GOOGLE_ACCESS_TOKEN
concurrency: 2
requests_per_minute: 30
contract:
  bare-string: {answer: taken, source: "mistralai 3.12.0, mistralai/gcp/client/chat.py"}
