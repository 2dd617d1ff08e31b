# Cohere's Command R7B and Command A.
package: llama-cpp-python==0.3.38
template: models/templates/CohereForAI-c4ai-command-r7b-12-2024-tool_use.jinja
sha256: cc60b553279347d83df761f5dc55b4b2fb66bc1fa9a33e219911c13c11552fac
special: ["<BOS_TOKEN>", "<|END_OF_TURN_TOKEN|>", "<|START_RESPONSE|>", "<|END_RESPONSE|>"]
ordinary: ["<|START_OF_TURN_TOKEN|>", "<|SYSTEM_TOKEN|>", "<|USER_TOKEN|>", "<|CHATBOT_TOKEN|>", "<|START_THINKING|>", "<|END_THINKING|>", "<|START_ACTION|>", "<|END_ACTION|>", "<|START_TOOL_RESULT|>", "<|END_TOOL_RESULT|>"]
start: "<BOS_TOKEN>"
ends: ["<|END_OF_TURN_TOKEN|>"]
signs: ["<|START_ACTION|>", "<|START_RESPONSE|>"]
