"""The experiments of Narkevich (2021), a thesis on what BERT knows of troponymy, for any masked LM.

`triples`, `algebra`, `cloze`, `probes` and `features` each have a `run` that yields tables and charts.
"""
