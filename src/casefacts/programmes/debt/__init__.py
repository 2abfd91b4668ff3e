"""Debt advice in England and Wales."""
