# OpenAI's gpt-oss, whose reasoning, answers and calls are channels.
package: trl==1.20.0
template: trl/chat_templates/gptoss.jinja
sha256: a4c9919cbbd4acdd51ccffe22da049264b1b73e59055fa58811a99efbd7c8146
special: ["<|startoftext|>", "<|endoftext|>", "<|start|>", "<|end|>", "<|message|>", "<|channel|>", "<|constrain|>", "<|return|>", "<|call|>"]
start: "<|startoftext|>"
ends: ["<|return|>", "<|call|>", "<|endoftext|>"]
signs: ["<|channel|>", "<|message|>", "<|return|>"]
