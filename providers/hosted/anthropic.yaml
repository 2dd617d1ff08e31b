# yaml-language-server: $schema=../../schemas/provider.json
about: Anthropic's messages API.
family: anthropic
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
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 7
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - claude-haiku-4-5
    - claude-haiku-4-5-20251001
    - claude-sonnet-4-20250514
    - claude-sonnet-4-5
    dates:
    - '2026-01-28'
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Banthropic%5D.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/anthropic/testdata/TestClient/Scoreboard/claude-haiku-4-5-20251001/GenStream-Stop.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_earliest_in_output_wins.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_single_sequence_fires.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_with_tools_sequence_fires.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_unicode_sequence.yaml
    - https://github.com/braintrustdata/braintrust-sdk-ruby/blob/1ca9a9991d5ea9d161192b360afe66a760abb9d3/test/fixtures/vcr_cassettes/anthropic/temperature_stop.yml
  space-before-match:
    answer: kept
    replies: 2
    note: The text ends in a space, where the stop was due.
    models:
    - claude-haiku-4-5
    - claude-sonnet-4-5
    dates: []
    links:
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Banthropic%5D.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_unicode_sequence.yaml
  newline-before-match:
    answer: mixed
    replies: 4
    note: Most texts end in the newline. One, sent with tools, ends at the word before it.
    models:
    - claude-haiku-4-5
    - claude-sonnet-4-20250514
    dates:
    - '2026-01-28'
    links:
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_earliest_in_output_wins.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_single_sequence_fires.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/stop_sequence_terminal_matrix/raw_with_tools_sequence_fires.yaml
    - https://github.com/braintrustdata/braintrust-sdk-ruby/blob/1ca9a9991d5ea9d161192b360afe66a760abb9d3/test/fixtures/vcr_cassettes/anthropic/temperature_stop.yml
  stop-told-apart:
    answer: 'yes'
    replies: 7
    note: The finish reason names a stop sequence.
    models: *id001
    dates:
    - '2026-01-28'
    links: *id002
