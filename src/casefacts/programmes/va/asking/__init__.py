"""Answers to questions on VA reviews."""
