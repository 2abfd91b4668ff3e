name: Missouri
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    in_use: false
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    doubt: The state adds its phone allowance to the limited one where a phone is also paid for.
    regions:
      statewide: {heating_cooling: 495, limited: 363, single: 158, phone: 79}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    doubt: The state adds its phone allowance to the limited one where a phone is also paid for.
    regions:
      statewide: {heating_cooling: 509, limited: 373, single: 162, phone: 81}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    amount: 135
options:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7
    child_support: exclusion
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: prorate
