"""Files come in and are read."""
