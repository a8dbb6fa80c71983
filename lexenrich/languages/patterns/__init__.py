"""Cloze patterns: the template, the TOML files that hold them, and filling one with words."""

from lexenrich.languages.patterns.files import dump_patterns, load_patterns, parse_patterns
from lexenrich.languages.patterns.prompts import Prompt, fill
from lexenrich.languages.patterns.template import Pattern

__all__ = ["Pattern", "Prompt", "dump_patterns", "fill", "load_patterns", "parse_patterns"]
