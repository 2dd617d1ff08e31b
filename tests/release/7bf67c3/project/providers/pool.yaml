about: Two reference servers behind one address, standing in for a hosted API with a bad replica.
protocol: cohere-v2
url: http://127.0.0.1:18419
model: any
concurrency: 1
