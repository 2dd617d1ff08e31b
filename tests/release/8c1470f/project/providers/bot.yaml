about: The reference server, standing in for a hosted API.
protocol: openai-chat
url: http://127.0.0.1:18418/v1
model: any
