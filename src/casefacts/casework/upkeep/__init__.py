"""Backing up, erasing and repairing what is stored."""
