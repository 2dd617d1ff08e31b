"""Cells, baselines, the rating and differences."""
