"""Answers to questions on SNAP."""
