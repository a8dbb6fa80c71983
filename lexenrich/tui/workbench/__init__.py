"""The main screen: one synset, one relation, and the suggestions for it."""
