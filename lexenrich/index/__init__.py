"""What is computed once for a wordnet or a language, and kept in the cache: vectors and postings."""
