"""From what a curator decides to the wordnet that results: groups of edits, their history, and teams."""
