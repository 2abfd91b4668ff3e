"""A client's case is reviewed and checked."""
