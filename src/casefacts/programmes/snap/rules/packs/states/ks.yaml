name: Kansas
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    in_use: false
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 456, limited: 336, phone: 43}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 469, limited: 345, phone: 44}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    doubt: Another source gives $175.
    amount: 140
options:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7
    child_support: deduction
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: count_all
self_employment_standard:
  - from: 2024-10-01
    confirmed_through: 2021-09-30
    source: policyengine-us 1.817.0
    percent: 25
