# yaml-language-server: $schema=../../schemas/provider.json
title: llama.cpp's chat route with speculative decoding
about: llama.cpp's chat route with speculative decoding. The scripted model is its own draft.
extends: llama-cpp
launch:
  args: [-m, scripted.gguf, -md, scripted.gguf, --spec-type, draft-simple, --jinja, -t, "1", -td, "1",
         -c, "4096", -np, "2", --host, 127.0.0.1, --port, "{port}"]
tags: [core, split-deltas, excluded-match, finish-reasons, unicode, accounting, endings]
