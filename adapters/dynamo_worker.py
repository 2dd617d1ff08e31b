"""Starts NVIDIA Dynamo's frontend, unchanged, and feeds it the script's token ids.

Usage: python dynamo_worker.py MODEL_FOLDER [ARGUMENTS OF THE FRONTEND]

Like Dynamo's own vLLM worker, this one never looks at the stops. It ends at the limit or the
end of the turn, and gives the finish reason with the last token.
"""

import asyncio
import os
import signal
import subprocess
import sys

from dynamo.llm import ModelInput, ModelRuntimeConfig, ModelType, WorkerType, register_model
from dynamo.runtime import DistributedRuntime
from token_worker import Scripts

folder, *arguments = sys.argv[1:]
scripts = Scripts(folder)
# Dynamo keeps a cache under HOME. It does not find that by a relative path.
os.environ["HOME"] = folder = os.path.abspath(folder)
signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the frontend ends too


async def generate(request, context):
    script = scripts.tokens(request["token_ids"])
    allowed = script[: request["stop_conditions"].get("max_tokens")]
    for count, token in enumerate(allowed, 1):
        for choice in range(request["sampling_options"].get("n") or 1):
            if context.is_stopped():
                return
            step = {"index": choice, "token_ids": [token]}
            if count == len(allowed):
                step["finish_reason"] = "stop" if token == scripts.end_of_turn else "length"
            yield step


async def main():
    runtime = DistributedRuntime(asyncio.get_running_loop(), "file", "tcp", event_plane="zmq")
    endpoint = runtime.endpoint("dynamo.backend.generate")
    parsers = ModelRuntimeConfig()
    parsers.tool_call_parser = "hermes"
    parsers.reasoning_parser = "basic"
    await register_model(
        ModelInput.Tokens,
        ModelType.Chat,
        endpoint,
        f"{folder}/hf",
        "scripted",
        worker_type=WorkerType.Aggregated,
        runtime_config=parsers,
    )
    planes = ["--discovery-backend", "file", "--request-plane", "tcp", "--event-plane", "zmq"]
    frontend = subprocess.Popen([sys.executable, "-m", "dynamo.frontend", *planes, *arguments])
    try:
        await endpoint.serve_endpoint(generate)
    finally:
        frontend.terminate()


asyncio.run(main())
