"""TALES, BATS and B²SG: given a bare word, find or pick a word that is related to it."""
