# yaml-language-server: $schema=../../schemas/provider.json
extends: smolagents
about: smolagents' OpenAIModel for a model that takes no stops, so that it has to apply them itself.
model: gpt-5
launch: {args: [adapters/smolagents_model.py, gpt-5, "{upstream}"]}
known:
  own-stops-unstreamed-only:
    findings: [stop-not-forwarded]
    when: [streamed]
    title: >-
      For a model that takes no stops, such as gpt-5, OpenAIModel.generate_stream does not cut the
      text at stop_sequences
    workaround: Pass the text of the stream through stopcheck.client.strip_stop.
    remedy: strip-stop
    note: It sends no stops to gpt-5, o4, grok or any o3 but o3-mini, and only generate cuts in their place.
    source: OpenAIModel.generate_stream in smolagents/models.py
