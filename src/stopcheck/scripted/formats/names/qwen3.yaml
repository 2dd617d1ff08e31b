# Qwen3, with reasoning in tags and calls as JSON.
package: trl==1.20.0
template: trl/chat_templates/qwen3.jinja
sha256: a55ee1b1660128b7098723e0abcd92caa0788061051c62d51cbe87d9cf1974d8
special: ["<|im_start|>", "<|im_end|>", "<|endoftext|>"]
ordinary: ["<think>", "</think>", "<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>"]
ends: ["<|im_end|>", "<|endoftext|>"]
signs: ["<|im_start|>", "<think>", "<tool_call>", "<args-json-object>"]
