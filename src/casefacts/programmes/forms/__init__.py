"""Picks forms from the inputs that someone gives. The forms are data, in `catalogues/`."""
