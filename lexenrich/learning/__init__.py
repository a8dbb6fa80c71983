"""Decisions measure the ranker, and then improve it: evaluation, the probe, and mined patterns."""
