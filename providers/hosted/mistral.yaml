# yaml-language-server: $schema=../../schemas/provider.json
about: Mistral's chat API.
family: mistral
protocol: mistral
url: https://api.mistral.ai
hosts: [codestral.mistral.ai]
model: ministral-3b-2512
key_env: MISTRAL_API_KEY
concurrency: 2
requests_per_minute: 50
less_reasoning: {reasoning_effort: none}
contract:
  match-excluded:
    answer: "yes"
    source: https://github.com/mistralai/platform-docs-public/blob/222f4ba/src/content/en/docs/studio/conversations/chat-completion/stop_tab/_page.mdx
  bare-string:
    answer: taken
    source: &spec https://github.com/mistralai/platform-docs-public/blob/222f4ba/openapi.yaml
  stop-told-apart: {answer: "no", source: *spec}
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 53
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - labs-devstral-small-2512
    - ministral-14b-2512
    - ministral-14b-latest
    - ministral-3b-2512
    - ministral-3b-latest
    - ministral-8b-2512
    - ministral-8b-latest
    - mistral-large-2512
    - mistral-large-latest
    - mistral-medium-latest
    - mistral-small-2503
    - mistral-small-latest
    - mistral-tiny-latest
    - mistral-vibe-cli-latest
    - pixtral-12b-latest
    - voxtral-mini-latest
    - voxtral-small-latest
    dates:
    - '2025-05-25'
    - '2025-12-14'
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bmistral%5D.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/mistral/testdata/TestClient/Scoreboard/mistral-small-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/mistral/testdata/TestClient/Scoreboard/mistral-small-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/mistral/testdata/TestClient/Scoreboard/mistral-large-2512/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/mistral/testdata/TestClient/Scoreboard/ministral-3b-2512/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/mistral/testdata/TestClient/Scoreboard/ministral-8b-2512/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/labs-devstral-small-2512/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-14b-2512/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-14b-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-3b-2512/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-3b-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-large-2512/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-large-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-medium-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-tiny-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-vibe-cli-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/pixtral-12b-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/voxtral-small-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/65e515d926a055446e071c958ec6403438a2d7d0/providers/mistral/testdata/TestClient/Scoreboard/mistral-large-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/65e515d926a055446e071c958ec6403438a2d7d0/providers/mistral/testdata/TestClient/Scoreboard/mistral-medium-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/65e515d926a055446e071c958ec6403438a2d7d0/providers/mistral/testdata/TestClient/Scoreboard/mistral-tiny-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/ministral-3b-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/mistral-small-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/pixtral-12b-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/voxtral-small-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/b7a7bfa4790b09efa7f19b85d6abf1337fd1e116/providers/mistral/testdata/TestClient_Scoreboard/voxtral-mini-latest/GenSync-Stop.yaml
    - https://github.com/maruel/genai/blob/6824fae69d708bb2e1d56be5d09871b3fc2b7442/providers/mistral/testdata/TestClient_Scoreboard/image%2Cpdf%2Ctext_text_mistral-small-latest/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/mistral/testdata/TestClient_Scoreboard/image%2Ctext_text_mistral-small-latest/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/mistral/testdata/TestClient_Scoreboard/pdf%2Ctext_text_mistral-small-2503/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/mistral/testdata/TestClient_Scoreboard/text_text_ministral-3b-latest/GenSync/text/Stop.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/mistral/testdata/TestClient_stop_sequence/Chat.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/labs-devstral-small-2512/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-14b-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-3b-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/ministral-8b-2512/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-large-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-medium-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-tiny-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/mistral-vibe-cli-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/pixtral-12b-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/35d6b090e26d6bfe9e06905fc40a9db908665c53/providers/mistral/testdata/TestClient/Scoreboard/voxtral-small-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/65e515d926a055446e071c958ec6403438a2d7d0/providers/mistral/testdata/TestClient/Scoreboard/mistral-large-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/65e515d926a055446e071c958ec6403438a2d7d0/providers/mistral/testdata/TestClient/Scoreboard/mistral-medium-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/65e515d926a055446e071c958ec6403438a2d7d0/providers/mistral/testdata/TestClient/Scoreboard/mistral-tiny-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/ministral-3b-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/mistral-small-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/pixtral-12b-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/ae451f7a582cc4e130cd2acf878f46fa8cc696cf/providers/mistral/testdata/TestClient/Scoreboard/voxtral-small-latest/GenStream-Stop.yaml
    - https://github.com/maruel/genai/blob/6824fae69d708bb2e1d56be5d09871b3fc2b7442/providers/mistral/testdata/TestClient_Scoreboard/image%2Cpdf%2Ctext_text_mistral-small-latest/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/mistral/testdata/TestClient_Scoreboard/image%2Ctext_text_mistral-small-latest/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/mistral/testdata/TestClient_Scoreboard/pdf%2Ctext_text_mistral-small-2503/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/d4ffc8ca3ea7e33d66fdaa71fc8210bfdae76dfe/providers/mistral/testdata/TestClient_Scoreboard/text_text_ministral-3b-latest/GenStream/text/Stop.yaml
    - https://github.com/maruel/genai/blob/541bf860155c83f5224250644596bc9b7b2b47b4/mistral/testdata/TestClient_stop_sequence/ChatStream.yaml
  space-before-match:
    answer: kept
    replies: 53
    note: The text ends in a space, where the stop was due.
    models: *id001
    dates:
    - '2025-05-25'
    - '2025-12-14'
    links: *id002
  stop-told-apart:
    answer: 'no'
    replies: 53
    note: The text breaks off at the stop, with the finish reason of a natural end.
    models: *id001
    dates:
    - '2025-05-25'
    - '2025-12-14'
    links: *id002
