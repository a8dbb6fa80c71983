"""Where candidates come from: each a module with `propose(inquiry, pool)`, in `ranking.pipeline.SOURCES`."""
