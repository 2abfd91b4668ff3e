# The federal rules on who can take part. `time_limit_exceptions` lists only those that have come or gone.
rules:
  - from: 2024-10-01
    confirmed_through: 2025-07-03
    source: 7 CFR 273.4(a) and 273.24(c)
    humanitarian_status_qualifies: true
    time_limit_through_age: 54
    time_limit_child_under: 18
    time_limit_exceptions: [veteran, homeless, former_foster_youth]
    minimum_wage: 7.25
  - from: 2025-07-04
    confirmed_through: 2027-09-30
    source: 7 U.S.C. 2015(f) and (o)(3), as amended by Public Law 119-21; USDA's memoranda of October 2025
    humanitarian_status_qualifies: false
    time_limit_through_age: 64
    time_limit_child_under: 14
    time_limit_exceptions: [tribal]
    minimum_wage: 7.25
