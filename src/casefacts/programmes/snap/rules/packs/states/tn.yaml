name: Tennessee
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
      statewide:
        heating_cooling: [439, 454, 472, 490, 505, 522, 537, 553, 572, 586]
        limited: 158
        phone: 35
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide:
        heating_cooling: [451, 466, 485, 503, 519, 536, 551, 568, 587, 602]
        limited: 162
        phone: 36
options:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7; pay factors from the state's manual
    child_support: deduction
    weekly_factor: 4.3
    biweekly_factor: 2.15
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: count_all
