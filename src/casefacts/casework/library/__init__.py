"""Manuals, and questions to them or to a client's papers."""
