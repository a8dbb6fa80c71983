"""Where candidates come from. A source is a module with `propose(inquiry, pool)`, named in `propose_all`."""
