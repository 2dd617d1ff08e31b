#!/usr/bin/env bash
# Installs stopcheck from a wheel and from a git URL, into a clean environment outside the
# checkout, and uses it there as a newcomer would. Needs the engine llama-cpp installed.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
llama_bin=$(cd "${STOPCHECK_ENGINES:-.engines}/llama-cpp/bin" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 -m build --outdir "$scratch/dist" >/dev/null
python3 -m venv "$scratch/venv"
export PATH=$scratch/venv/bin:$llama_bin:$PATH
pip install --quiet "$scratch"/dist/*.whl
mkdir "$scratch/project" && cd "$scratch/project"
stopcheck --version
test -f "$scratch"/venv/lib/python*/site-packages/stopcheck/py.typed
test -f "$scratch"/venv/lib/python*/site-packages/stopcheck-*.dist-info/licenses/LICENSE
test -d "$scratch"/venv/lib/python*/site-packages/stopcheck/data/adapters
# This includes the README's `stopcheck run`, which has to be green.
python "$repository/benchmarks/footprint.py" "$scratch"/dist/*.whl
stopcheck init >/dev/null
pytest -q --no-summary | tail -1
stopcheck run llama-cpp --live --tag core | grep "b9222"
export STOPCHECK_CACHE=$scratch/cache
twin() { stopcheck run llama-cpp --live --like qwen3 -k endings/stop-opens-answer | grep "a twin of"; }
twin

pip install --quiet --force-reinstall --no-deps "git+file://$repository"
stopcheck run llama-cpp --tag core | grep "same as the baseline"
twin
