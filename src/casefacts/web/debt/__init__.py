"""The routes and pages of debt advice."""
