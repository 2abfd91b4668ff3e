name: New York
categorical_eligibility:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's state charts
    general: {gross_percent: 130}
    elderly_disabled: {gross_percent: 200}
    with_dependent_care: {gross_percent: 200}
    with_earnings: {gross_percent: 150}
utility_allowances:
  - from: 2024-10-01
    confirmed_through: 2025-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      nassau_suffolk: {heating_cooling: 962, limited: 378, phone: 31}
      new_york_city: {heating_cooling: 1034, limited: 408, phone: 31}
      rest_of_state: {heating_cooling: 854, limited: 346, phone: 31}
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      nassau_suffolk: {heating_cooling: 988, limited: 388, phone: 32}
      new_york_city: {heating_cooling: 1062, limited: 419, phone: 32}
      rest_of_state: {heating_cooling: 877, limited: 355, phone: 32}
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
