"""From a query to a ranked list, and the fitting of the rankers that order it."""
