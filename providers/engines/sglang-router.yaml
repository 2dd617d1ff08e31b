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
    title: When one token completes two stops, the text is cut at the one that is listed first, and not at the one that comes first.
    nearest: several-stops/one-token-listed-first
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    note: The router gets only token ids from the worker, and cuts the same way if the worker ignores the stops.
    source: StopSequenceDecoder::process_token in src/tokenizer/stop.rs
  split-character:
    findings: [character-broken, text-altered]
    title: A multi-byte character whose bytes span tokens is dropped, even with no stop, and a stop beside it can be missed.
    nearest: unicode/cjk-stop
    note: A token that ends in half a character counts as sent, so its text is lost too.
    source: Sequence::append_token in src/tokenizer/sequence.rs
