"""Styled text and the widgets that show it."""
