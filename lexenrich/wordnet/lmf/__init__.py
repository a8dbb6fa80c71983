"""WN-LMF, read from files and written from wn's store."""
