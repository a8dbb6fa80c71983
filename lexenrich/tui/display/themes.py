"""The colours, dark and light."""

from textual.theme import Theme

DARK = Theme(
    "lexenrich-dark",
    primary="#5f9fd6",
    accent="#e0a458",
    success="#7fbf7f",
    warning="#d9c36a",
    error="#e57f7f",
    foreground="#dfe3e8",
    background="#16191d",
    surface="#20252b",
    panel="#2a313a",
)
LIGHT = Theme(
    "lexenrich-light",
    primary="#2f6fad",
    accent="#b3600f",
    success="#2e7d32",
    warning="#9a7400",
    error="#c03636",
    foreground="#1f2328",
    background="#fbfaf7",
    surface="#efede7",
    panel="#e2e0d8",
    dark=False,
)
