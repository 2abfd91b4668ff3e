name: North Dakota
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 200, net_test: true}
    elderly_disabled: {gross_percent: 200, net_test: true}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 765, limited: 279, single: 123, phone: 34}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 772, limited: 286, single: 126, phone: 35}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2024-09-30
    source: USDA quality control documentation for FY2024, table F.4
    doubt: Another source gives $200.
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
    method: prorate
