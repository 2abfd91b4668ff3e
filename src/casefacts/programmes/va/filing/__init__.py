"""VA's forms, filled in."""
