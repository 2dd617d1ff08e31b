# Gemma 4, whose calls have a syntax of their own.
package: trl==1.20.0
template: trl/chat_templates/gemma4.jinja
sha256: 33204f1acb5bd0002713e16a593847f24ceeafe711ed88bda2a352dc996a3373
special: ["<bos>", "<eos>", "<|turn>", "<turn|>", "<|think|>", "<|tool>", "<tool|>"]
ordinary: ["<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", "<|tool_response>", "<tool_response|>", "<|\"|>"]
start: "<bos>"
ends: ["<eos>", "<turn|>", "<|tool_response>"]
signs: ["<|turn>", "<|tool_call>"]
