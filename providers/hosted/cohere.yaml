# yaml-language-server: $schema=../../schemas/provider.json
about: Cohere's chat API, v2.
family: cohere
protocol: cohere-v2
url: https://api.cohere.com
hosts: [api.cohere.ai]
model: command-r7b-12-2024
key_env: CO_API_KEY
concurrency: 2
requests_per_minute: 18  # a trial key allows 20
less_reasoning: {thinking: {type: disabled}}
contract:
  match-excluded:
    answer: "yes"
    source: &spec https://github.com/cohere-ai/cohere-developer-experience/blob/e814c8a/cohere-openapi.yaml
  most-stops: {answer: 5, source: *spec}
  stop-told-apart: {answer: "yes", source: *spec}
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 19
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - c4ai-aya-vision-8b
    - command-a-03-2025
    - command-a-reasoning-08-2025
    - command-light
    - command-r
    - command-r-plus
    - command-r7b-12-2024
    dates: []
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bcohere%5D.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/cohere/agent/stop_sequences_are_forwarded.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-r7b-12-2024_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-r7b-12-2024_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-a-reasoning-08-2025_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-a-reasoning-08-2025_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/cohere/testdata/TestClient/Scoreboard/c4ai-aya-vision-8b_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-light/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-light/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-r_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/cohere/testdata/TestClient/Scoreboard/c4ai-aya-vision-8b_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/c4ai-aya-vision-8b/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/c4ai-aya-vision-8b/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/command-r7b-12-2024/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/command-r7b-12-2024/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/cohere/testdata/TestClient_Scoreboard/text_text_command-r7b-12-2024/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/cohere/testdata/TestClient_Scoreboard/text_text_command-r7b-12-2024/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/cohere/testdata/TestClient_stop_sequence/Chat.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/cohere/testdata/TestClient_stop_sequence/ChatStream.yaml
  space-before-match:
    answer: dropped
    replies: 18
    note: A stop that is a word fired, and the text ends at the word before it, with no space.
    models:
    - c4ai-aya-vision-8b
    - command-a-reasoning-08-2025
    - command-light
    - command-r
    - command-r-plus
    - command-r7b-12-2024
    dates: []
    links:
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bcohere%5D.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-r7b-12-2024_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-r7b-12-2024_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-a-reasoning-08-2025_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-a-reasoning-08-2025_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/cohere/testdata/TestClient/Scoreboard/c4ai-aya-vision-8b_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-light/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-light/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-r_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/cohere/testdata/TestClient/Scoreboard/c4ai-aya-vision-8b_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/c4ai-aya-vision-8b/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/c4ai-aya-vision-8b/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/command-r7b-12-2024/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/command-r7b-12-2024/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/cohere/testdata/TestClient_Scoreboard/text_text_command-r7b-12-2024/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/cohere/testdata/TestClient_Scoreboard/text_text_command-r7b-12-2024/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/cohere/testdata/TestClient_stop_sequence/Chat.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/cohere/testdata/TestClient_stop_sequence/ChatStream.yaml
  stop-told-apart:
    answer: 'yes'
    replies: 19
    note: The finish reason names a stop sequence.
    models: *id001
    dates: []
    links: *id002
  stop-in-reasoning:
    answer: fires
    replies: 2
    note: The reasoning breaks off, and no answer follows.
    models:
    - command-a-reasoning-08-2025
    dates: []
    links:
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-a-reasoning-08-2025_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-a-reasoning-08-2025_thinking/GenStream-Stop.yaml
  match-billed:
    answer: 'no'
    replies: 17
    note: As many tokens are billed as the text has words, which leaves none for the match.
    models:
    - c4ai-aya-vision-8b
    - command-a-03-2025
    - command-light
    - command-r
    - command-r-plus
    - command-r7b-12-2024
    dates: []
    links:
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bcohere%5D.yaml
    - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/cohere/agent/stop_sequences_are_forwarded.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-r7b-12-2024_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cohere/testdata/TestClient/Scoreboard/command-r7b-12-2024_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/cohere/testdata/TestClient/Scoreboard/c4ai-aya-vision-8b_thinking/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-light/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-light/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/526f6fa8fc15d190e725008367fe12b5ef9c2aab/providers/cohere/testdata/TestClient/Scoreboard/command-r_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/cohere/testdata/TestClient/Scoreboard/c4ai-aya-vision-8b_thinking/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/c4ai-aya-vision-8b/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/c4ai-aya-vision-8b/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/command-r7b-12-2024/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/cohere/testdata/TestClient_Scoreboard/command-r7b-12-2024/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/cohere/testdata/TestClient_Scoreboard/text_text_command-r7b-12-2024/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/cohere/testdata/TestClient_Scoreboard/text_text_command-r7b-12-2024/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/cohere/testdata/TestClient_stop_sequence/Chat.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/cohere/testdata/TestClient_stop_sequence/ChatStream.yaml
  billed-gap:
    answer: 'yes'
    replies: 19
    note: The reply counts more output tokens than it bills.
    models: *id001
    dates: []
    links: *id002
