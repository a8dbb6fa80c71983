"""The smaller screens: the first one, help, the history, the tree, evaluation and export."""
