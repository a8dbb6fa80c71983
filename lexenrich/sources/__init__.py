"""Where candidates come from. Those in `ranking.pipeline.SOURCES` need no masked LM; the others do."""
