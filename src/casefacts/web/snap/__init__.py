"""SNAP's routes and pages."""
