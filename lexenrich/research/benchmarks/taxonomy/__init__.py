"""The tests of TaxoLLaMA and TacoPrompt: given a new word and its definition, find its place."""
