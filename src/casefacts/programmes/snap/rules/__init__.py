"""SNAP eligibility and benefit under 7 CFR 273, as a pure function of a household and a dated policy pack."""

from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate

__all__ = ["Determination", "Household", "evaluate"]
