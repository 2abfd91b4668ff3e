"""Files come in, are read, and are shown as evidence."""
