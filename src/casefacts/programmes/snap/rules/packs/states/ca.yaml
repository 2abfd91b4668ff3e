name: California
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 200}
    elderly_disabled: {gross_percent: 200}
  - from: 2026-10-01
    confirmed_through: 2027-09-30
    source: a third-party index that cites CDSS notice I-40-26
    doubt: The state's own table was not seen.
    general: {gross_percent: 200}
    elderly_disabled: {gross_percent: 200}
    printed_limits:
      200: {by_size: [2660, 3608, 4554, 5500, 6448, 7394, 8340, 9288], each_extra: 948}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 645, limited: 166, phone: 19}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide: {heating_cooling: 663, limited: 170, phone: 20}
  - from: 2026-10-01
    confirmed_through: 2027-09-30
    source: a third-party index that cites CDSS notice I-40-26
    doubt: The state's own table was not seen.
    regions:
      statewide: {heating_cooling: 686, limited: 176, phone: 21}
medical_standard:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7
    amount: 150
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
self_employment_standard:
  - from: 2024-10-01
    confirmed_through: 2021-09-30
    source: policyengine-us 1.817.0
    percent: 40
