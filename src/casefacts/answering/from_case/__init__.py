"""Answers to questions about one client, from their case. No model adds anything up."""
