// node-llama-cpp's chat session, in this process. Usage: node node-llama-cpp.mjs MODEL.gguf
import { createInterface } from "node:readline";
import { getLlama, LlamaChatSession } from "node-llama-cpp";

const logger = (level, message) => console.error(level, message);
const llama = await getLlama({ gpu: false, build: "never", maxThreads: 1, logger });
const model = await llama.loadModel({ modelPath: process.argv[2] });
const context = await model.createContext({ contextSize: 2048 });
const session = new LlamaChatSession({ contextSequence: context.getSequence() });
const send = (line) => process.stdout.write(`${JSON.stringify(line)}\n`);
const turn = ({ role, content }) =>
  role === "assistant" ? { type: "model", response: [content] } : { type: role, text: content };

async function answer({ messages, stop, max_tokens, stream }) {
  session.setChatHistory(messages.slice(0, -1).map(turn));
  const { responseText, stopReason } = await session.promptWithMeta(messages.at(-1).content, {
    customStopTriggers: typeof stop === "string" ? [stop] : stop,
    maxTokens: max_tokens,
    repeatPenalty: false,
    onTextChunk: stream ? (delta) => send({ delta }) : undefined,
  });
  if (!stream) send({ delta: responseText });
  return stopReason;
}

for await (const line of createInterface({ input: process.stdin })) {
  await answer(JSON.parse(line)).then(
    (finish) => send({ finish }),
    (error) => send({ error: String(error) }),
  );
}
