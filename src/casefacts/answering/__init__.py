"""Cited answers to questions. Each programme's own part is in its `asking/` folder."""
