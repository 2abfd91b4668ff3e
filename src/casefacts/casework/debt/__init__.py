"""What debt advice does with the store and the reader. Its rules and papers are in `programmes/debt/`."""
