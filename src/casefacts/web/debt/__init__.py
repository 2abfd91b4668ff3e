"""The routes and pages of debt advice."""

MENU = [("Debt checker", "/check")]
TABS = [
    ("Creditors", "/creditors"),
    ("Budget", "/budget"),
    ("Assets", "/assets"),
    ("Interview", "/interview"),
    ("Chase list", "/chase"),
    ("Hand-over", "/handover"),
]
CHECKER = "/check"
