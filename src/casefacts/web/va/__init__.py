"""The routes and pages of VA work."""
