title: US income tax
note: >-
  Picks forms and computes no tax. It holds Form 1040, Schedules C and D, and the California and New York resident
  returns. A real return may also need forms that are not here, such as Schedules 1, A, B and SE and Form 8949.
inputs_are: amounts
years: [2024, 2025, 2026]
