name: Maryland
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 200}
    elderly_disabled: {gross_percent: 200}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2024-12-31
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 551, limited: 337, phone: 40}
  - from: 2025-01-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 557, limited: 341, phone: 40}
  - from: 2025-10-01
    confirmed_through: 2025-12-31
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 557, limited: 341, phone: 40}
  - from: 2026-01-01
    confirmed_through: 2026-12-31
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 572, limited: 350, phone: 41}
state_minimum:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7
    amount: 40
    member_aged: 62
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
    percent: 50
