name: Illinois
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: IDHS policy manual
    general: {gross_percent: 165}
    elderly_disabled: {gross_percent: 200}
  - from: 2026-10-01
    confirmed_through: 2027-09-30
    source: a third-party index that cites IDHS release 26.26
    doubt: The state's own table was not seen.
    general: {gross_percent: 165}
    elderly_disabled: {gross_percent: 200}
    printed_limits:
      165: {by_size: [2195, 2976, 3757, 4538, 5319, 6100, 6881, 7662, 8443, 9224], each_extra: 781}
      200: {by_size: [2660, 3607, 4554, 5500, 6447, 7394, 8340, 9287, 10234, 11180], each_extra: 947}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 532, limited: 445, single: 76, phone: 65}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 546, limited: 457, single: 78, phone: 67}
  - from: 2026-10-01
    confirmed_through: 2027-09-30
    source: a third-party index that cites IDHS release 26.26
    doubt: The state's own table was not seen.
    regions:
      statewide: {heating_cooling: 565, limited: 472, single: 80, phone: 69}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    doubt: Another source gives $185.
    amount: 150
standard_deduction_offset:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: inferred from FY2027
    doubt: The $4 reduction is assumed for this year.
    amount: -4
  - from: 2026-10-01
    confirmed_through: 2027-09-30
    source: a third-party index that cites IDHS release 26.26
    doubt: The state's own table was not seen.
    amount: -4
options:
  - from: 2024-10-01
    confirmed_through: 2027-09-30
    source: IDHS policy manual, WAG 13-01-07 and 13-02-00
    child_support: exclusion
    earned_deduction_after_exclusion: true
    rounding: drop_cents
    weekly_factor: 4.3
    zero_benefit: deny
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: prorate
