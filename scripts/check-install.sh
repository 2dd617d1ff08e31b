#!/usr/bin/env bash
# Installs stopcheck from a wheel and from a git URL, each into a clean environment outside the
# checkout, and uses it there as a newcomer would. Needs the engine llama-cpp installed.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
llama_bin=$(cd "${STOPCHECK_ENGINES:-.engines}/llama-cpp/bin" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() (
  python3 -m venv "$scratch/$1"
  export PATH=$scratch/$1/bin:$llama_bin:$PATH
  pip install --quiet "$2"
  mkdir "$scratch/$1-project" && cd "$scratch/$1-project"
  stopcheck --version
  test -f "$scratch/$1"/lib/python*/site-packages/stopcheck/py.typed
  test -f "$scratch/$1"/lib/python*/site-packages/stopcheck-*.dist-info/licenses/LICENSE
  stopcheck run | grep "same as the baseline"
  stopcheck init >/dev/null
  pytest -q --no-summary | tail -1
  stopcheck run llama-cpp --live --tag core | grep "b9222, openai-chat, live"
)

python3 -m build --outdir "$scratch/dist" >/dev/null
check wheel "$scratch"/dist/*.whl
check git "git+file://$repository"
