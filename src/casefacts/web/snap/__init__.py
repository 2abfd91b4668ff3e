"""SNAP's routes and pages."""

MENU = [("SNAP", "/snap/people")]
TABS = [("SNAP", "/snap")]
CHECKER = "/snap"
