"""Benchmarks, studies and their readers. Nothing here is loaded unless one of its commands runs."""
