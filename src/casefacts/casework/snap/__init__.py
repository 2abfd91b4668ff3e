"""What SNAP does with the store and the reader. Its rules are in `programmes/snap/`."""
