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
    note: A stop that is one token is matched by its id.
    source: mistralrs-core/src/engine/add_request.rs
  special-token-by-id:
    findings: [stop-ignored]
    when: [stop-text]
    intended: mistralrs-core/src/engine/add_request.rs matches a special token by its id, and not as text
