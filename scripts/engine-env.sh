# shellcheck shell=bash
# What engines need for recording on a small machine with no internet. The recording scripts source it.
engines=$(realpath -m "${STOPCHECK_ENGINES:-.engines}")

# What vLLM needs to run on a small CPU.
export VLLM_TARGET_DEVICE=cpu VLLM_CPU_KVCACHE_SPACE=1 VLLM_CPU_OMP_THREADS_BIND=nobind
export GLOO_SOCKET_IFNAME=lo OMP_NUM_THREADS=1

# SGLang's router, and vLLM with gpt-oss, would otherwise download this vocabulary as they start.
"$(dirname "${BASH_SOURCE[0]}")/install-engines.sh" o200k
export TIKTOKEN_ENCODINGS_BASE=$engines/o200k
