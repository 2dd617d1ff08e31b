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
