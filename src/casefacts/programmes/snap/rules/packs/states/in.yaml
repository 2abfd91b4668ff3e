name: Indiana
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 130, net_test: true}
    elderly_disabled: {gross_percent: null, net_test: true}
    resource_limit: 5000
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 502, limited: 276, single: 60, phone: 35}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 486, limited: 283, single: 62, phone: 36}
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
