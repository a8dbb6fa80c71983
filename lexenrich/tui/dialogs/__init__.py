"""Questions put to the curator, and the flows that string them together."""
