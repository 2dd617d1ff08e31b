# Mistral's models that reason, such as Ministral 3.
package: llama-cpp-python==0.3.38
template: models/templates/mistralai-Ministral-3-14B-Reasoning-2512.jinja
sha256: 39f03c383413f531fd302c06c7e982ad98c83f0657a8339ae25478ccb81fdcda
special: ["<s>", "</s>", "[INST]", "[/INST]", "[SYSTEM_PROMPT]", "[/SYSTEM_PROMPT]", "[AVAILABLE_TOOLS]", "[/AVAILABLE_TOOLS]", "[TOOL_CALLS]", "[ARGS]", "[TOOL_RESULTS]", "[/TOOL_RESULTS]", "[THINK]", "[/THINK]"]
start: "<s>"
ends: ["</s>"]
signs: ["[TOOL_CALLS]", "[ARGS]"]
