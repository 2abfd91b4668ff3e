"""The grant's routes and pages."""

MENU = [("Nest Egg", "/savings")]
TABS = [("Nest Egg", "/savings")]
CHECKER = "/savings"
