"""Suggest, check and record edits to English and Portuguese wordnets."""
