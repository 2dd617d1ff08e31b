"""Starts SGLang's router, unchanged, and feeds it the script's token ids over gRPC.

Usage: python sglang_worker.py MODEL_FOLDER [ARGUMENTS OF THE ROUTER]

The router decodes the tokens, holds text back and cuts it at a stop. It also sends the stops to
the scheduler, and leaves it to that to end the generation and name the reason. So this worker
does both, and those two say nothing of SGLang.
"""

import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
from smg_grpc_proto.generated import sglang_scheduler_pb2 as messages
from smg_grpc_proto.generated import sglang_scheduler_pb2_grpc as service
from token_worker import Scripts
from tokenizers import Tokenizer

folder, *arguments = sys.argv[1:]
model = f"{folder}/hf"
scripts = Scripts(folder)
tokenizer = Tokenizer.from_file(f"{model}/tokenizer.json")


def generation(prompt, options):
    """The token ids, and the fields that say how they ended."""
    tokens = scripts.tokens(prompt)[: options.max_new_tokens or None]
    for count in range(1, len(tokens) + 1):
        text = tokenizer.decode(tokens[:count])
        if found := [stop for stop in options.stop if stop and stop in text]:
            first = min(found, key=text.index)
            return tokens[:count], {"finish_reason": "stop", "matched_stop_str": first}
    if tokens[-1] == scripts.end_of_turn:
        return tokens, {"finish_reason": "stop", "matched_token_id": tokens[-1]}
    return tokens, {"finish_reason": "length"}


class Scheduler(service.SglangSchedulerServicer):
    def HealthCheck(self, request, context):
        return messages.HealthCheckResponse(healthy=True)

    def Abort(self, request, context):
        return messages.AbortResponse(success=True)

    def GetServerInfo(self, request, context):
        return messages.GetServerInfoResponse(server_type="grpc")

    def GetModelInfo(self, request, context):
        return messages.GetModelInfoResponse(
            model_path=model,
            tokenizer_path=model,
            served_model_name="scripted",
            is_generation=True,
            eos_token_ids=[scripts.end_of_turn],
        )

    def Generate(self, request, context):
        prompt = list(request.tokenized.input_ids)
        options = request.sampling_params
        tokens, ending = generation(prompt, options)
        for choice in range(options.n or 1):
            common = {"index": choice, "prompt_tokens": len(prompt)}
            if request.stream:
                for count, token in enumerate(tokens, 1):
                    chunk = {**common, "token_ids": [token], "completion_tokens": count}
                    yield messages.GenerateResponse(request_id=request.request_id, chunk=chunk)
            last = {**common, **ending, "output_ids": tokens, "completion_tokens": len(tokens)}
            yield messages.GenerateResponse(request_id=request.request_id, complete=last)


signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the router ends too
server = grpc.server(ThreadPoolExecutor(16))
service.add_SglangSchedulerServicer_to_server(Scheduler(), server)
port = server.add_insecure_port("127.0.0.1:0")
server.start()
with socket.create_server(("127.0.0.1", 0)) as free:
    metrics = ["--prometheus-host", "127.0.0.1", "--prometheus-port", str(free.getsockname()[1])]
router = [sys.executable, "-m", "sglang_router.launch_router", "--model-path", model, *metrics]
sys.exit(subprocess.call([*router, "--worker-urls", f"grpc://127.0.0.1:{port}", *arguments]))
