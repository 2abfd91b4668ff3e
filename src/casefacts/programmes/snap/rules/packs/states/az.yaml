name: Arizona
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-02-28
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 185}
    elderly_disabled: {gross_percent: 185}
  - from: 2026-03-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 200}
    elderly_disabled: {gross_percent: 200}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide:
        heating_cooling: [314, 314, 314, 426]
        limited: [145, 145, 145, 196]
        phone: 43
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide:
        heating_cooling: [323, 323, 323, 438]
        limited: [149, 149, 149, 201]
        phone: 44
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    amount: 145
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
    percent: 40
