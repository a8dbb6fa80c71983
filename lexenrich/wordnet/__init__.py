"""Installed wordnets, and the immutable view that everything reads them through."""
