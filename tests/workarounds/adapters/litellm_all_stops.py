"""The shipped adapter, with one setting changed. Usage: python litellm_all_stops.py URL"""

import runpy

import litellm

litellm.disable_stop_sequence_limit = True
runpy.run_module("litellm_completion")
