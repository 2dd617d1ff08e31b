# yaml-language-server: $schema=../../schemas/provider.json
title: SGLang's router, which cuts the text
about: SGLang's router, which cuts the text. An adapter of stopcheck's feeds it tokens, ends them and gives the finish reason.
family: sglang-router
protocol: openai-chat
url: http://127.0.0.1:30000/v1
model: scripted
scripted: true
token_worker: true
launch:
  install: pip install sglang-router smg-grpc-proto==0.3.2 tokenizers==0.23.2
  package: {registry: pypi, name: sglang-router, also: [smg-grpc-proto==0.3.2, tokenizers==0.23.2]}
  binary: python
  # As it starts, it downloads o200k_base.tiktoken, unless $TIKTOKEN_ENCODINGS_BASE holds that file.
  args: [adapters/sglang_worker.py, "{dir}", --host, 127.0.0.1, --port, "{port}"]
  env: {HF_HUB_OFFLINE: "1"}
  ready: /readiness
version:
  packages: {sglang-router: "{} (with stopcheck's worker, which ends each reply)"}
newest: 0.3.2
known:
  list-order:
    findings: [list-order-wins]
    note: It takes the first stop of the list that is in the text.
    source: StopSequenceDecoder::process_token in src/tokenizer/stop.rs
  split-character:
    findings: [character-broken, text-altered]
    note: A token that ends in half a character counts as sent, so its text and most such characters are lost.
    source: Sequence::append_token in src/tokenizer/sequence.rs
