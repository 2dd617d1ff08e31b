#!/usr/bin/env bash
# Records the layers' columns of this folder again. Name columns to record only those.
# Needs uv, npm and Node.js 22.
set -euo pipefail
cd "$(dirname "$0")"
export UV_EXCLUDE=$PWD/../../scripts/layer-excludes.txt
only=" $* "

# record COLUMN PROVIDER@VERSION WORD...: the cases whose name holds one of the words.
record() {
  local column=$1 build=$2 word code=0 words=()
  [[ $only == "  " || $only == *" $column "* ]] || return 0
  shift 2
  for word; do words+=(-k "$word"); done
  rm -rf "cassettes/$column"
  stopcheck run "$build" --record --as "$column" "${words[@]}" --out "$out" || code=$?
  # 1 is a fault, and 3 says that the shipped baseline has none of these cases.
  [[ $code == [013] ]] || exit "$code"
}
at() { record "${1%@*}" "$@"; }
older() { record "${1/@/-}" "$@"; }

out=$(mktemp -d)
trap 'rm -r "$out"' EXIT
fresh=fresh-layers
# The cases that a layer fails if it loses every stop.
with_stops=(
  "$fresh/stop-" tag-start-then-stop excluded-match/{whole,first}-token finish-reasons/told-apart
  literal/alternation parameter/{fifth-stop,bare-string} split-deltas/{two-tokens,held-at-limit}
  unicode/line-separator upstream/ whitespace/{space-before,stop-begins-with-space,blank-line-stop}
)

# Shipped columns, on the fresh cases of their faults or of a fault that they are the way around.
at litellm@1.115.1 $fresh/{fourth,fifth,limit}-
at litellm-python@1.115.1 $fresh/{fourth,fifth,limit}-
at litellm-mistral@1.115.1 $fresh/{fourth,fifth,separator,context,unfinished}-
at litellm-openai@1.115.1 $fresh/{fourth,fifth,choices,unfinished}-
at litellm-anthropic-cohere@1.115.1 $fresh/fourth-
at litellm-anthropic-mistral@1.115.1 $fresh/fourth-
at litellm-anthropic-openai@1.115.1 $fresh/{fourth,limit,stop}-
at portkey@1.15.2 $fresh/error-
at portkey-mistral@1.15.2 $fresh/{stop,error}-
at any-llm-cohere@1.40.2 $fresh/stop-
at any-llm-mistral@1.40.2 $fresh/{error,context}-
at haystack-cohere@11.0.0 $fresh/error-
at haystack-mistral@3.0.0 $fresh/{error,context}-
at langchain-cohere@0.6.0 $fresh/{stop,bytes}-
at langchain-cohere-constructor@0.6.0 $fresh/stop-
at langchain-openai@1.8.11 $fresh/twice-
at llamaindex-cohere@0.9.0 $fresh/limit-
at llamaindex-cohere-constructor@0.9.0 $fresh/limit-
at smolagents-own-stops@1.26.0 $fresh/stop-

# The same products with a workaround applied.
at litellm-all-stops@1.115.1 /fifth-
at litellm-python-all-stops@1.115.1 /fifth-
at litellm-openai-all-stops@1.115.1 /fifth-
at litellm-anthropic-openai-chat@1.115.1 $fresh/limit- tag-start-at-limit
at portkey-own-reasons@1.15.2 $fresh/error- layers/generation- /tag-start-then-end
at portkey-mistral-own-reasons@1.15.2 $fresh/error- layers/generation-
at portkey-mistral-as-openai@1.15.2 "${with_stops[@]}"
at any-llm-cohere-stop-sequences@1.40.2 "${with_stops[@]}"
at langchain-cohere-astream@0.6.0 $fresh/bytes- "${with_stops[@]}"
at langchain-openai-last-reason@1.8.11 $fresh/twice- /finish-twice

# Older releases, on fresh cases of the faults that are gone since.
older litellm@1.108.22 $fresh/limit-
older litellm-mistral@1.108.22 $fresh/{separator,context,unfinished}-
older litellm-openai@1.108.22 $fresh/unfinished-
older litellm-anthropic-openai@1.108.22 $fresh/stop-
older any-llm-mistral@1.32.1 $fresh/{error,context}-

# The SDK that LangChain installs, with no LangChain.
older cohere-sdk@5.21.1 /bytes-
