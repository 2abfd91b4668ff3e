"""Papers that are made from a checked case."""
