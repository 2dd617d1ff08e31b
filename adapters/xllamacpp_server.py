"""Starts the llama.cpp server that the xllamacpp binding embeds. Requests go straight to it.

Usage: python xllamacpp_server.py MODEL.gguf PORT
"""

import signal
import sys

import xllamacpp

model, port = sys.argv[1:]
options = xllamacpp.CommonParams()
options.model.path = model
options.model_alias = {"scripted"}  # or each reply names the file's path
options.hostnames = ["127.0.0.1"]
options.port = int(port)
options.n_ctx = 4096
options.n_parallel = 2
options.cpuparams.n_threads = 1
options.cpuparams_batch.n_threads = 1
server = xllamacpp.Server(options)  # it serves on threads of its own
signal.signal(signal.SIGTERM, signal.SIG_DFL)
signal.pause()
