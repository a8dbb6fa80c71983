"""Decisions measure the ranker, and then improve it: evaluation, the probe, and mined patterns.

`questions` gathers decisions by query, and `decided_lists` joins each to the ranker's list. `evaluation`
scores those, and `training` fits a probe to them. `learner` does both for a project.
"""
