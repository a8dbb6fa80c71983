"""What to look at next: the sweep of the whole wordnet, bulk review and the work queues."""
