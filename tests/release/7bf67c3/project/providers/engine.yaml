extends: ollama
about: Our engine, with the scripted model.
