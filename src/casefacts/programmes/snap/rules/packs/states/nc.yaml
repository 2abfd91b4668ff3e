name: North Carolina
categorical_eligibility:
  - from: 2024-10-01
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
        heating_cooling: [620, 681, 748, 815, 888]
        limited: [382, 420, 462, 504, 549]
        phone: 41
  - from: 2025-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7, citing USDA's utility table
    regions:
      statewide:
        heating_cooling: [637, 699, 768, 837, 912]
        limited: [392, 431, 474, 518, 564]
        phone: 42
options:
  - from: 2024-10-01
    confirmed_through: 2026-09-30
    source: policyengine-us 2.145.7
    child_support: exclusion
noncitizen_income:
  - from: 2024-10-01
    confirmed_through: 2023-10-01
    source: policyengine-us 1.817.0, citing USDA's 16th State Options Report
    method: count_all_for_gross_test
