# yaml-language-server: $schema=../../schemas/provider.json
about: mistral.rs, through its Python library.
family: mistral-rs
protocol: stdio
model: scripted
scripted: true
launch:
  install: pip install mistralrs
  package: {registry: pypi, name: mistralrs}
  binary: python
  args: [adapters/mistral_rs.py, "{dir}/hf"]
  env: {HF_HUB_OFFLINE: "1", RAYON_NUM_THREADS: "1", RUST_BACKTRACE: "0"}
newest: 0.9.5
known:
  matches-by-id:
    findings: [stop-ignored]
    title: If the tokenizer adds no start token, a stop that is one token, and begins no longer one, is missed when the model writes it inside another token or in several.
    nearest: excluded-match/whole-token
    workaround: Pass the text through stopcheck.client.strip_stop, with the same stops.
    remedy: strip-stop
    note: Such a stop is matched by its id. With a start token added to the same tokenizer, the stop END was found in both places.
    source: mistralrs-core/src/engine/add_request.rs
  special-token-by-id:
    findings: [stop-ignored]
    when: [stop-text]
    title: A stop that names a special token is missed when the model spells that name in ordinary tokens.
    nearest: parameter/special-token
    workaround: Pass the text through stopcheck.client.strip_stop, with the same stops.
    remedy: strip-stop
    intended: mistralrs-core/src/engine/add_request.rs matches a special token by its id, and not as text
  held-tag-start:
    findings: [held-text-lost]
    when: [tag-start]
    title: When the model ends its turn just after a "<" that follows other text, that character is lost.
    nearest: endings/text-after-end
