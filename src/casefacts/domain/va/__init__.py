"""The words that the readers of VA papers and the VA rules share."""
