name: Alaska
areas: [alaska_urban, alaska_rural_1, alaska_rural_2]
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2025-06-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    in_use: false
  - from: 2025-07-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 200}
    elderly_disabled: {gross_percent: 200}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      central: {heating_cooling: 609, single: 130, phone: 25}
      northern: {heating_cooling: 803, single: 166, phone: 34}
      northwest: {heating_cooling: 1078, single: 154, phone: 36}
      southcentral: {heating_cooling: 575, single: 106, phone: 26}
      southeast: {heating_cooling: 503, single: 70, phone: 35}
      southwest: {heating_cooling: 1036, single: 165, phone: 35}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      central: {heating_cooling: 625, single: 134, phone: 26}
      northern: {heating_cooling: 825, single: 170, phone: 35}
      northwest: {heating_cooling: 1107, single: 158, phone: 37}
      southcentral: {heating_cooling: 591, single: 109, phone: 27}
      southeast: {heating_cooling: 517, single: 72, phone: 36}
      southwest: {heating_cooling: 1064, single: 169, phone: 36}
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
