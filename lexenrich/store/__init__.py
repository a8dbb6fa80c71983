"""The project file: an append-only log of decisions, with the project's settings and probes."""
