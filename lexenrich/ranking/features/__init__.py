"""Numbers that describe a candidate, named `group.name`. None reads an id, an ILI or the order of a file."""
