"""Editing all that a synset has, and creating new ones."""
