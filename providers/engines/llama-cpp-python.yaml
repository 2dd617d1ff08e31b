# yaml-language-server: $schema=../../schemas/provider.json
title: The server of llama-cpp-python
about: The server of llama-cpp-python. --binary names the Python that has it installed.
family: llama-cpp-python
protocol: openai-chat
url: http://127.0.0.1:8000/v1
model: scripted
scripted: true
concurrency: 1
launch:
  install: micromamba install -c conda-forge llama-cpp-python
  package: {registry: conda-forge, name: llama-cpp-python, also: ["llama.cpp=*=cpu*"]}
  # PyPI has the newer releases, as source that takes some minutes to compile.
  more_packages: [{registry: pypi, name: "llama-cpp-python[server]"}]
  binary: python
  # By default this server breaks off a stream as soon as another request arrives.
  args: [-m, llama_cpp.server, --model, scripted.gguf, --n_threads, "1", --n_threads_batch, "1",
         --interrupt_requests, "false", --host, 127.0.0.1, --port, "{port}"]
  ready: /v1/models
newest: 0.3.38
known:
  list-order:
    findings: [list-order-wins]
    title: When one token completes two stops, an unstreamed reply is cut at the one that is listed first, and not at the one that comes first.
    nearest: several-stops/one-token-listed-first
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    source: any_stop in _create_completion, llama_cpp/llama.py
  decodes-tokens-alone:
    findings: [text-lost]
    when: [non-ascii]
    title: A stream loses a multi-byte character whose last bytes are in the token that completes a stop.
    nearest: unicode/split-character-before-match
    workaround: 'Ask without streaming, with "stream": false.'
    remedy: unstreamed
    note: At a stop, a stream decodes each remaining token alone, and drops the parts of a character.
    source: the end of _create_completion, llama_cpp/llama.py
  finishes-the-character:
    findings: [limit-exceeded]
    title: When the token limit falls inside a multi-byte character, generation goes past it to the character's end.
    nearest: finish-reasons/limit-without-stop
    intended: multibyte_fix in llama_cpp/llama.py goes on until the character is whole
