#!/usr/bin/env bash
# Installs the gateway and the library that the tests run live, each in a folder of its own under
# $STOPCHECK_ENGINES (default .engines). Needs npm and Python 3.11. Any other layer is fetched by
# `stopcheck run NAME@VERSION`.
set -euo pipefail
engines=${STOPCHECK_ENGINES:-.engines}

mkdir -p "$engines"
for name in "$@"; do
  prefix=$(cd "$engines" && pwd)/$name
  [[ -e $prefix/.installed ]] && continue
  rm -rf "$prefix"
  case $name in
    portkey)
      npm install --prefix "$prefix" --silent --no-audit --no-fund --no-update-notifier \
        --ignore-scripts @portkey-ai/gateway@1.15.2 @hono/node-server@1.13.8
      ;;
    langchain-cohere)
      python3 -m venv "$prefix"
      "$prefix/bin/pip" install --quiet langchain-cohere==0.6.0
      ;;
    *) echo "unknown layer: $name" >&2; exit 2 ;;
  esac
  touch "$prefix/.installed"
done
