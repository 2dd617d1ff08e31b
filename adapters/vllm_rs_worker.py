"""Starts vLLM's Rust frontend, unchanged, and feeds it the script's token ids over ZeroMQ.

Usage: python vllm_rs_worker.py MODEL_FOLDER [ARGUMENTS OF vllm-rs serve]

Like vLLM's own engine core, this worker never looks at the stops. It ends at the limit, at an end
token or when the frontend aborts, and gives the finish reason with the last token.
"""

import signal
import socket
import subprocess
import sys
from array import array
from collections import deque
from importlib.metadata import distribution

import zmq
from msgspec import msgpack
from token_worker import Scripts

ADD = b"\x00"
ABORT = b"\x01"
STOP = 0
LENGTH = 1
# A model takes time for a token, in which the frontend can abort.
STEP_MILLISECONDS = 5

folder, *arguments = sys.argv[1:]
scripts = Scripts(folder)
wheel = distribution("vllm")
context = zmq.Context()
FACTS = {
    "vllm_version": wheel.version,
    "instance_id": "scripted",
    "dtype": "float32",
    "max_model_len": 2048,
    "max_num_batched_tokens": 2048,
    "max_num_seqs": 64,
    "num_gpu_blocks": 0,
    "block_size": 16,
    "dp_stats_address": None,
    "world_size": 1,
    "data_parallel_size": 1,
    "data_parallel_rank": 0,
    "tensor_parallel_size": 1,
    "pipeline_parallel_size": 1,
    "decode_context_parallel_size": 1,
    "supports_lora": False,
    "max_loras": 0,
}


def connected(kind, address):
    peer = context.socket(kind)
    peer.identity = bytes(2)  # the engine's rank
    peer.linger = 0
    peer.connect(address)
    return peer


def wait_for(peer):
    while not peer.poll(200):
        if frontend.poll() is not None:
            sys.exit(frontend.returncode)


def register(port):
    """The sockets for requests and for tokens."""
    handshake = connected(zmq.DEALER, f"tcp://127.0.0.1:{port}")
    engine = {"local": False, "headless": True}
    handshake.send(msgpack.encode({"status": "HELLO", **engine}))
    wait_for(handshake)
    addresses = msgpack.decode(handshake.recv())["addresses"]
    requests = connected(zmq.DEALER, addresses["inputs"][0])
    requests.send(msgpack.encode(FACTS))
    handshake.linger = -1
    handshake.send(msgpack.encode({"status": "READY", **engine}))
    return requests, connected(zmq.PUSH, addresses["outputs"][0])


def steps(request_id, prompt, options):
    """An EngineCoreOutput for each token, as the list of its first fields."""
    for count, token in enumerate(scripts.tokens(prompt), 1):
        step = [request_id, [token], None, None]
        if token == options.get("_eos_token_id"):
            yield [*step, STOP]
            return
        if token in (options.get("stop_token_ids") or ()):
            yield [*step, STOP, token]
            return
        if count == options.get("max_tokens", 16):  # a default is left out of the request
            yield [*step, LENGTH]
            return
        yield step


def serve(requests, outputs):
    running = {}
    while True:
        if not running:
            wait_for(requests)
        while requests.poll(STEP_MILLISECONDS):
            kind, body, *frames = requests.recv_multipart()
            message = msgpack.decode(body)
            if kind == ADD:
                request_id, _, _, options, *_ = message
                prompt = array("I", frames[0])  # one as long as a script has a frame of its own
                running[request_id] = deque(steps(request_id, prompt, options))
            elif kind == ABORT:
                running = {name: rest for name, rest in running.items() if name not in message}
        if batch := [rest.popleft() for rest in running.values()]:
            outputs.send(msgpack.encode([0, batch]))
        running = {name: rest for name, rest in running.items() if rest}


signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the frontend ends too
with socket.create_server(("127.0.0.1", 0)) as free:
    port = free.getsockname()[1]
no_engine = ["--data-parallel-size-local", "0", "--data-parallel-rpc-port", str(port)]
frontend = subprocess.Popen(
    [wheel.locate_file("vllm/vllm-rs"), "serve", f"{folder}/hf", *no_engine, *arguments]
)
try:
    serve(*register(port))
finally:
    frontend.terminate()
