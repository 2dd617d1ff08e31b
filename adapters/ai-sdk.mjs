// The Vercel AI SDK. Usage: node ai-sdk.mjs cohere|mistral URL
import { createInterface } from "node:readline";
import { generateText, streamText } from "ai";

const [vendor, url] = process.argv.slice(2);
const { createCohere, createMistral } = await import(`@ai-sdk/${vendor}`);
const model = createCohere
  ? createCohere({ apiKey: "unused", baseURL: `${url}/v2` })("command-r7b-12-2024")
  : createMistral({ apiKey: "unused", baseURL: `${url}/v1` })("ministral-3b-2512");
const send = (line) => process.stdout.write(`${JSON.stringify(line)}\n`);
globalThis.AI_SDK_LOG_WARNINGS = (warnings) => console.error(warnings);

function call({ id, function: { name, arguments: input } }) {
  return { type: "tool-call", toolCallId: id, toolName: name, input: JSON.parse(input) };
}

function message({ role, content, tool_calls, tool_call_id: toolCallId }) {
  if (tool_calls) return { role, content: tool_calls.map(call) };
  if (!toolCallId) return { role, content };
  const output = { type: "text", value: content };
  return { role, content: [{ type: "tool-result", toolCallId, toolName: "note", output }] };
}

async function answer({ messages, stop, max_tokens, stream }) {
  const prompt = { messages: messages.map(message), allowSystemInMessages: true };
  const options = { model, ...prompt, stopSequences: stop, maxOutputTokens: max_tokens };
  if (!stream) {
    const result = await generateText(options);
    send({ delta: result.text });
    return result.finishReason;
  }
  const result = streamText(options);
  for await (const part of result.fullStream) {
    if (part.type === "text-delta") send({ delta: part.text });
    if (part.type === "error") throw part.error;
  }
  return result.finishReason;
}

for await (const line of createInterface({ input: process.stdin })) {
  await answer(JSON.parse(line)).then(
    (finish) => send({ finish }),
    (error) => send({ error: String(error), status: error.statusCode }),
  );
}
