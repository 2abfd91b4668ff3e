name: Georgia
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 130}
    elderly_disabled: {gross_percent: 200}
    all_must_be_elderly_disabled: true
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 394, limited: 349, phone: 46}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 405, limited: 358, phone: 47}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    doubt: Another source gives $136.
    amount: 161
options:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7
    child_support: deduction
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: prorate
self_employment_standard:
  - from: 2024-10-01
    confirmed_through: 2021-09-30
    source: policyengine-us 1.817.0
    percent: 40
