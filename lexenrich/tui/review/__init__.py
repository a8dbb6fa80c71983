"""Work that spans the wordnet: the best edits first, in bulk, and the words that it lacks."""
