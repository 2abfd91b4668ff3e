name: Massachusetts
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 200}
    elderly_disabled: {gross_percent: 200}
    new_guideline_month: 2
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 890, limited: 542, phone: 62}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 914, limited: 556, phone: 64}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    amount: 155
options:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7; pay factors from Mass Legal Services
    child_support: exclusion
    # Legal aid guides say that a zero allotment is certified and suspended. `zero_benefit: suspend` follows them.
    weekly_factor: 4.333
    biweekly_factor: 2.167
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: count_all
