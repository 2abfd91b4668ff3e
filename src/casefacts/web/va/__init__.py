"""The routes and pages of VA work."""

MENU = [("VA", "/va"), ("Forms", "/forms")]
TABS = [("VA", "/va")]
