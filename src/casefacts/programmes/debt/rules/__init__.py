"""Debt Relief Orders in England and Wales, and the other formal debt options."""

from casefacts.programmes.debt.rules.check import check_dro, screen
from casefacts.programmes.debt.rules.interview import Answers
from casefacts.programmes.debt.rules.result import Bands, DebtAssessment, Figures

__all__ = ["Answers", "Bands", "DebtAssessment", "Figures", "check_dro", "screen"]
