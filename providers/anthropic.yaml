# yaml-language-server: $schema=../schemas/provider.json
about: Anthropic's messages API.
protocol: anthropic
url: https://api.anthropic.com
model: claude-haiku-4-5
key_env: ANTHROPIC_API_KEY
requests_per_minute: 45
contract:
  stop-told-apart: {answer: "yes", source: "anthropic 2.25.0, anthropic/types/message_create_params.py"}
reported:
  blank-stop: {answer: refused, source: "https://github.com/BerriAI/litellm/issues/3286"}
  empty-stop: {answer: refused, source: "https://github.com/MegaGrindStone/mcp-web-ui/issues/5"}
