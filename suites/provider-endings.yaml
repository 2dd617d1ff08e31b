# yaml-language-server: $schema=../schemas/suite.json
about: >-
  The rare finish reasons of each provider's SDK that the suite layers does not have, and one that
  no SDK lists. A layer may pass one on or rename it, but not as another ending.
anchors:
  - &ended {emits: ["The", " answer", " is"], tags: [layer]}
cases:
  - <<: *ended
    id: natural-end-in-other-words
    about: A natural end that a compatible provider calls eos costs the caller no text, and is no limit.
    upstream: {openai-chat: eos}

  - <<: *ended
    id: context-window-exceeded
    about: A reply that the context window cuts short is reported as a limit.
    upstream: {anthropic: model_context_window_exceeded, bedrock: model_context_window_exceeded}

  - <<: *ended
    id: context-error
    about: A reply that ends for a full context is not reported as complete.
    upstream: {cohere-v1: ERROR_LIMIT}

  - <<: *ended
    id: filtered
    about: A reply that ends for a content filter is not reported as a proper ending.
    upstream: {openai-chat: content_filter, cohere-v1: ERROR_TOXIC, anthropic: refusal, bedrock: content_filtered, gemini: SAFETY}

  - <<: *ended
    id: guardrail
    about: A reply that ends for a guardrail is not reported as a proper ending.
    upstream: {bedrock: guardrail_intervened, gemini: MODEL_ARMOR}

  - <<: *ended
    id: paused
    about: A reply that ends for a pause is not reported as a proper ending.
    upstream: {anthropic: pause_turn, gemini: CONTINUATION}

  - <<: *ended
    id: malformed-output
    about: A reply that ends for malformed output is not reported as a proper ending.
    upstream: {anthropic: schema_enforcement_failed, bedrock: malformed_model_output, gemini: MALFORMED_RESPONSE}

  - <<: *ended
    id: malformed-call
    about: A reply that ends for a malformed call is not reported as a proper ending.
    upstream: {bedrock: malformed_tool_use, gemini: MALFORMED_FUNCTION_CALL}

  - <<: *ended
    id: cancelled
    about: A reply that ends for a cancellation is not reported as a proper ending.
    upstream: {cohere-v1: USER_CANCEL}
    modes: whole  # the last event of a stream has a shorter list of reasons

  - <<: *ended
    id: timed-out
    about: A reply that ends for a timeout is not reported as a proper ending.
    upstream: {cohere-v1: TIMEOUT}
    modes: whole  # the last event of a stream has a shorter list of reasons

  - <<: *ended
    id: recitation
    about: A reply that ends for recitation is not reported as a proper ending.
    upstream: {gemini: RECITATION}

  - <<: *ended
    id: language
    about: A reply that ends for its language is not reported as a proper ending.
    upstream: {gemini: LANGUAGE}

  - <<: *ended
    id: other
    about: A reply that ends for an unnamed cause is not reported as a proper ending.
    upstream: {gemini: OTHER}

  - <<: *ended
    id: blocklist
    about: A reply that ends for a blocked term is not reported as a proper ending.
    upstream: {gemini: BLOCKLIST}

  - <<: *ended
    id: prohibited-content
    about: A reply that ends for prohibited content is not reported as a proper ending.
    upstream: {gemini: PROHIBITED_CONTENT}

  - <<: *ended
    id: spii
    about: A reply that ends for personal data is not reported as a proper ending.
    upstream: {gemini: SPII}

  - <<: *ended
    id: image-safety
    about: A reply that ends for an unsafe image is not reported as a proper ending.
    upstream: {gemini: IMAGE_SAFETY}

  - <<: *ended
    id: image-prohibited-content
    about: A reply that ends for a prohibited image is not reported as a proper ending.
    upstream: {gemini: IMAGE_PROHIBITED_CONTENT}

  - <<: *ended
    id: image-other
    about: A reply that ends for trouble with an image is not reported as a proper ending.
    upstream: {gemini: IMAGE_OTHER}

  - <<: *ended
    id: no-image
    about: A reply that ends for a missing image is not reported as a proper ending.
    upstream: {gemini: NO_IMAGE}

  - <<: *ended
    id: image-recitation
    about: A reply that ends for a recited image is not reported as a proper ending.
    upstream: {gemini: IMAGE_RECITATION}

  - <<: *ended
    id: unexpected-tool-call
    about: A reply that ends for an unexpected call is not reported as a proper ending.
    upstream: {gemini: UNEXPECTED_TOOL_CALL}

  - <<: *ended
    id: too-many-tool-calls
    about: A reply that ends for too many calls is not reported as a proper ending.
    upstream: {gemini: TOO_MANY_TOOL_CALLS}

  - <<: *ended
    id: missing-thought-signature
    about: A reply that ends for a missing signature is not reported as a proper ending.
    upstream: {gemini: MISSING_THOUGHT_SIGNATURE}

  - <<: *ended
    id: escalation
    about: A reply that ends for an escalation is not reported as a proper ending.
    upstream: {gemini: ESCALATION}

  - <<: *ended
    id: pup-limited-disabled
    about: A reply that ends for a restricted account is not reported as a proper ending.
    upstream: {gemini: PUP_LIMITED_DISABLED}
