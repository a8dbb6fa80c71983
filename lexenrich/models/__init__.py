"""Language models. No other package imports torch or transformers."""
