"""SNAP eligibility and benefit under 7 CFR 273, as a pure function of a household and a dated policy pack."""
