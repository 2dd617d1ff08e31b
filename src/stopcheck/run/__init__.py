"""The whole of a run: plan, gather, replay and launch."""
