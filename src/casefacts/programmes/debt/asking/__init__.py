"""Answers to questions on debt."""
