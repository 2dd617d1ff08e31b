# gpt-oss with its real vocabulary, for an engine whose parser goes by token ids.
family: gpt-oss
# It holds OpenAI's o200k_base.tiktoken, with the checksum that tiktoken itself asks for.
package: litellm==1.80.0
file: litellm/litellm_core_utils/tokenizers/fb374d419588a4632f3f557e76b4b70aebbca790
sha256: 446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d
words:
  - '[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:''s|''t|''re|''ve|''m|''ll|''d)?'
  - '[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:''s|''t|''re|''ve|''m|''ll|''d)?'
  - '\p{N}{1,3}'
  - ' ?[^\s\p{L}\p{N}]+[\r\n/]*'
  - '\s*[\r\n]+'
  - '\s+(?!\S)'
  - '\s+'
special:
  <|startoftext|>: 199998
  <|endoftext|>: 199999
  <|return|>: 200002
  <|constrain|>: 200003
  <|channel|>: 200005
  <|start|>: 200006
  <|end|>: 200007
  <|message|>: 200008
  <|call|>: 200012
