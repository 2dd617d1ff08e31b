about: Our engine, with an ordinary chat model.
protocol: openai-chat
url: http://127.0.0.1:18417/v1
model: smollm2
concurrency: 1
timeout: 300
body: {seed: 1}
