"""Debt results as reports."""
